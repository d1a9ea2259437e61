import { refuses, table } from "../testing/match-table.ts";

table(
  { host: ["Shop.test"] },
  {
    yes: [
      "https://shop.test",
      "http://shop.test/a b?c=@d#e",
      "HTTPS://SHOP.TEST./",
      "https://shop.test:443/",
      "http://shop.test:80",
      "https://sh%6fp.test/",
      "https://shop。test/",
      "https://shop.test?@other.test",
    ],
    maybe: [
      "https://shop.test:8443/",
      "http://shop.test:443/",
      "ftp://shop.test/",
      "ssh://SHOP.test/",
      "wss://shop.test",
      "https://shop.test../",
      "https://me@shop.test/",
      "https://@shop.test/",
      "https://shop.test@other.test/",
      "https://other.test\\@shop.test/",
      "https://shop.test/a\\b",
      "https://shop.te\nst/",
      " https://shop.test",
      "https:shop.test",
      "https:///shop.test",
      "shop.test",
      "shop.test:443/a",
      "//shop.test",
      "blob:https://shop.test/1",
      "https://shop.test:99999/",
      "https://[shop.test/",
    ],
    no: [
      "https://shop.test.other.test/",
      "https://myshop.test/",
      "https://a.shop.test/",
      "https://other.test/shop.test",
      "https://other.test#shop.test",
      "ftp://other.test/",
      "https://shоp.test/",
    ],
  },
);
table(
  { host: ["*.shop.test"] },
  {
    yes: ["https://a.shop.test", "https://a.b.shop.test."],
    maybe: ["https://a.shop.test:1"],
    no: ["https://shop.test", "https://ashop.test"],
  },
);
table(
  { host: ["localhost:8080", "[::1]:*", "a.test:80"] },
  {
    yes: ["http://localhost:8080", "https://[0:0::1]:9/", "http://a.test"],
    maybe: ["http://localhost", "https://a.test"],
  },
);
table(
  { host: ["192.0.2.1"] },
  {
    yes: ["http://3221225985/", "http://0xc0.0.2.1/", "http://192.0.513/"],
    maybe: ["http://[::ffff:192.0.2.1]/"],
    no: ["http://192.0.2.10/"],
  },
);
table({ host: ["bücher.test"] }, { yes: ["https://xn--bcher-kva.test", "https://BÜCHER.test"] });
table({ host: ["*"] }, { yes: ["https://any.test"], maybe: ["file:///etc/passwd", "https://any.test:81"] });
refuses(
  "host",
  ["https://a.test", "a.test/v1", "a.*.test", "*a.test", ".a.test", "a.test, b.test", "a.test:port"].map((pattern) => [
    pattern,
    /not a host/,
  ]),
);
