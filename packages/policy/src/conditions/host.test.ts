import { expect, it } from "vitest";
import { refuses, selector, table } from "../testing/match-table.ts";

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

const urls = (...hosts) => hosts.map((host) => `http://${host}/`);

table(
  { host: ["10.0.0.0/8", "fd00::/8:8080", "[2001:db8::]/32:*"] },
  {
    yes: urls("10.0.0.0", "10.255.255.255", "0xa.1", "167772161", "[fd12::1]:8080", "[2001:db8::1]:9"),
    maybe: urls(
      "10.0.0.1:81",
      "[fd12::1]",
      "010.0.0.1",
      "012.0.0.1",
      "10.0.0.1..",
      "[::ffff:10.0.0.1]",
      "[2002:a00:1::]",
    ),
    no: urls("11.0.0.0", "9.255.255.255", "[fe00::]", "10.0.0.1.other.test", "localhost", "[::ffff:11.0.0.1]"),
  },
);
table(
  { host: ["$private:*"] },
  {
    yes: [
      ...urls("localhost:3000", "127.0.0.2", "0.0.0.0", "0", "[::1]", "[::]", "169.254.169.254", "172.31.0.1"),
      ...urls("192.168.1.1", "100.100.100.200", "[fd00:ec2::254]", "[fe80::1]", "2130706433", "255.255.255.255"),
    ],
    maybe: [
      ...urls("a.localhost", "db", "db.", "metadata.google.internal", "nas.local", "[::ffff:7f00:1]"),
      ...urls("[64:ff9b::a9fe:a9fe]", "[fe80::1%25eth0]"),
      "redis://10.0.0.1:6379",
    ],
    no: urls("shop.test", "8.8.8.8", "172.32.0.1", "[2606:4700::1]", "[::ffff:8.8.8.8]", "localhost.other.test"),
  },
);
table(
  { host: ["localhost", "127.0.0.1"] },
  {
    maybe: urls("127.0.0.2", "0.0.0.0", "[::1]", "a.localhost", "127.0.0.2:81", "[::ffff:127.0.0.2]"),
    no: urls("128.0.0.1", "127.0.0.1.other.test"),
  },
);
table({ host: ["localhost:22"] }, { maybe: urls("[::1]:22"), no: urls("[::1]:8080") });
table({ host: ["127.0.0.0/8"] }, { yes: urls("127.0.0.2"), maybe: urls("localhost", "[::1]", "0.0.0.0") });
refuses(
  "host",
  ["10.0.0.0/33", "10/8", "010.0.0.0/8", "a.test/8", "10.0.0.0/8:99999", "::/129"].map((each) => [each, /not a host/]),
);

it.each([
  ["10.1.2.3/8", "write 10.0.0.0/8"],
  ["fd00::1/8:*", "write fd00::/8"],
  ["$privat", "$private"],
])("refuses to store %s", (pattern, fix) => {
  expect(selector({ host: [pattern] }).conditions[0].misspelling().fix).toContain(fix);
});
