# The policy for support.mjs, which docs/tasks.md explains.
agent: support
allow:
  - web:read
  - { action: crm:read, when: args.customer == task.customer }
  - send:message
review:
  - { action: "send:*", after: [untrusted, private] }
  # A URL can carry data out too.
  - { action: web:read, after: [untrusted, private] }
tools:
  web:read: { tier: 0, reversible: true, marks: [untrusted] }
  crm:read: { tier: 0, reversible: true, marks: [private] }
  send:message: { tier: 1, reversible: true }
