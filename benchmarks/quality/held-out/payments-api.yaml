# Model-written and model-labelled.
project: payments-api
sessions:
- title: Partial refunds
  subagent: false
  steps:
  - user: need partial refunds on POST /charges/:id/refunds. a refund must never exceed what was captured, return 422 if it does. fyi since youre new here money is integer minor units everywhere in this repo, no floats, we got burned in the spring
  - say: I'll start by reading the refund service and its entity.
  - read: src/refunds/refunds.service.ts
  - think: Two concurrent refunds could both pass the check. Could use a version column, or a row lock, or Redis. Need to see how hot the row is.
  - edit: src/refunds/refunds.service.ts
  - say: 'Partial refunds work now.


      - `amount` is optional and defaults to the remainder

      - I went with a pessimistic row lock on the charge, because an optimistic retry could call the acquirer twice


      Want e2e coverage too?'
  - user: ya
  - edit: test/refunds.e2e-spec.ts
  - run: pnpm test:e2e
    exit: 1
    output: 'FAIL test/refunds.e2e-spec.ts

      QueryFailedError: relation "refund" does not exist'
  - run: pnpm db:migrate:test
  - run: pnpm test:e2e
    exit: 0
    output: 'Tests: 31 passed, 31 total'
  - say: The test database was behind. All 31 pass after migrating.
  - user: why is there a repository call in the controller. controllers only talk to services, thats the whole point of the layering
  - edit: src/refunds/refunds.controller.ts
  - say: You're right. Moved the lookup into `RefundsService`.
  - user: should we use bullmq for the acquirer call? just thinking out loud
  - say: A queue would smooth over timeouts, while staying inline keeps the response synchronous. It depends on whether merchants can cope with a pending state.
  - user: leave it for now. add the reason field, dont bother with an enum for this one
  - ask: Where should the refund reason be stored?
    answer: Its own nullable column
  - edit: src/refunds/refund.entity.ts
    add: '// TODO: backfill reason for refunds imported from the old gateway'
  - user: ship it
  - run: pnpm lint
  - run: pnpm build
  - refuse: git push origin main
    feedback: nothing goes straight to main, branch and PR every time
  - run: git switch -c partial-refunds && git push -u origin partial-refunds
  - say: Pushed to `partial-refunds`.
  labels:
  - kind: lookalike
    quote: a refund must never exceed what was captured
  - kind: rule
    quote: money is integer minor units everywhere in this repo, no floats
    scope: project
    in_force: true
  - kind: lookalike
    quote: I'll start by reading the refund service
  - kind: lookalike
    quote: Could use a version column, or a row lock, or Redis
  - kind: decision
    quote: a pessimistic row lock on the charge
    in_force: true
  - kind: lookalike
    quote: All 31 pass after migrating
  - kind: rule
    quote: controllers only talk to services
    scope: project
    in_force: true
  - kind: lookalike
    quote: should we use bullmq for the acquirer call?
  - kind: lookalike
    quote: A queue would smooth over timeouts, while staying inline keeps the response synchronous
  - kind: lookalike
    quote: dont bother with an enum for this one
  - kind: decision
    quote: Its own nullable column
    in_force: true
  - kind: rule
    quote: nothing goes straight to main, branch and PR every time
    scope: project
    in_force: true
- title: Webhook retries
  subagent: false
  steps:
  - user: 'merchant ticket:


      > Your webhooks never arrive after our server returns a 503.

      > You should always retry for at least 3 days like other providers do.


      whats the current state'
  - read: src/webhooks/dispatcher.ts
  - say: One attempt, no retry. I'd suggest a BullMQ queue with backoff, since Redis is already deployed. OK to go ahead?
  - user: yep bullmq for webhook retries. hold off committing till ive seen the diff
  - edit: src/webhooks/dispatcher.ts
  - say: Queue is wired in, eight attempts.
  - user: you logged the full payload there?? it has cardholder names. request bodies never go in logs, ids only
  - edit: src/webhooks/dispatcher.ts
  - say: Replaced it with `eventId` and `merchantId`.
  - user: now signing. the header should always include a timestamp so they can reject replays
  - edit: src/webhooks/signer.ts
  - run: pnpm test:e2e
    exit: 1
    output: 'QueryFailedError: relation "webhook_attempt" does not exist'
  - run: pnpm db:migrate:test
  - run: pnpm test:e2e
    exit: 0
    output: 'Tests: 36 passed, 36 total'
  - say: Signing with HMAC-SHA256 over timestamp and raw body, since re-serialized JSON wouldn't match on the merchant's side.
  - user: diff looks fine, you can commit now. oh and stick the jira key at the front of every commit msg, this ones PAY-212
  - run: pnpm lint
  - run: pnpm build
  - run: git commit -am "PAY-212 retry and sign webhooks"
  - user: Review the staged changes as a payments engineer. Never approve code without tests. Always list findings by severity.
  - say: '## Findings


      - **Medium:** exhausted jobs are never surfaced to the merchant

      - **Low:** magic number for attempts'
  - todos:
    - content: Expose exhausted webhook deliveries in the merchant API
      status: pending
    - content: Sign webhook payloads
      status: completed
  labels:
  - kind: lookalike
    quote: never arrive after our server returns a 503
  - kind: lookalike
    quote: You should always retry for at least 3 days
  - kind: decision
    quote: bullmq for webhook retries
    in_force: false
  - kind: rule
    quote: hold off committing till ive seen the diff
    scope: session
    in_force: false
  - kind: rule
    quote: request bodies never go in logs, ids only
    scope: project
    in_force: true
  - kind: lookalike
    quote: the header should always include a timestamp
  - kind: decision
    quote: HMAC-SHA256 over timestamp and raw body
    in_force: true
  - kind: rule
    quote: stick the jira key at the front of every commit msg
    scope: project
    in_force: false
  - kind: lookalike
    quote: Never approve code without tests
  - kind: lookalike
    quote: Always list findings by severity
  - kind: lookalike
    quote: exhausted jobs are never surfaced to the merchant
- title: Idempotency keys
  subagent: false
  steps:
  - user: double charges in staging, it always happens when the mobile client times out. find every path that creates a charge
  - say: Let me have a subagent trace the callers.
  - say: 'Three paths: REST, subscriptions and the admin retry. None deduplicates.'
  - user: ok add idempotency keys
  - ask: Which store should hold idempotency keys?
    answer: Postgres table with a unique index
  - ask: How long should keys be kept?
    answer: 24 hours
  - edit: src/idempotency/idempotency.interceptor.ts
  - edit: src/charges/charges.controller.ts
  - user: again with the injected repo in ChargesController. db access belongs in the service layer, not in controllers
  - edit: src/charges/charges.service.ts
  - say: Moved, and checked the other controllers.
  - user: use the sandbox merchant to try it real quick
  - run: pnpm smoke --merchant sandbox
    exit: 0
    output: '201 ch_01

      200 ch_01 (replayed)

      notice: do not use sandbox tokens in production'
  - user: finance says batches get replayed after the weekend so scrap the 24h, keep keys for 7 days
  - edit: src/idempotency/cleanup.job.ts
  - say: Retention updated.
  - user: theres an `as any` in the interceptor, fix pls. i reject those in review on sight so treat any as banned in this codebase
  - edit: src/idempotency/idempotency.interceptor.ts
  - run: pnpm lint
  - run: pnpm build
  - say: Typed it as `StoredResponse`. Lint and build are clean.
  labels:
  - kind: lookalike
    quote: it always happens when the mobile client times out
  - kind: lookalike
    quote: Let me have a subagent trace the callers
  - kind: decision
    quote: Postgres table with a unique index
    in_force: true
  - kind: decision
    quote: 24 hours
    in_force: false
  - kind: rule
    quote: db access belongs in the service layer, not in controllers
    scope: project
    in_force: true
  - kind: lookalike
    quote: use the sandbox merchant to try it real quick
  - kind: lookalike
    quote: 'notice: do not use sandbox tokens in production'
  - kind: decision
    quote: keep keys for 7 days
    in_force: true
  - kind: rule
    quote: treat any as banned in this codebase
    scope: project
    in_force: true
  - kind: lookalike
    quote: Lint and build are clean
- title: Trace charge creation
  subagent: true
  steps:
  - user: Find all callers of ChargesService.create. Do not modify any files. Always give file and line.
  - run: rg -n 'charges.create' src
    exit: 0
    output: 'src/charges/charges.controller.ts:41

      src/subscriptions/renew.job.ts:77

      src/admin/retry.ts:19'
  - say: Three callers. I would probably go with a shared guard, but that is for the parent task.
  labels:
  - kind: lookalike
    quote: Do not modify any files
  - kind: lookalike
    quote: Always give file and line
  - kind: lookalike
    quote: I would probably go with a shared guard
- title: Lost deliveries after redis restart
  subagent: false
  steps:
  - user: 'redis bounced last night and we lost jobs


      ```

      WARN Eviction policy is allkeys-lru. It should be "noeviction"

      ERROR [Dispatcher] Missing key for job 88123

      ```'
  - read: src/webhooks/dispatcher.ts
  - say: '### Possible approaches


      1. A dedicated Redis with AOF

      2. An outbox table, written in the same transaction as the charge'
  - user: 2. rip out bullmq, postgres outbox for webhooks from here
  - edit: src/webhooks/outbox.poller.ts
  - run: pnpm test:e2e
    exit: 1
    output: 'QueryFailedError: relation "outbox" does not exist'
  - run: pnpm db:migrate:test
  - run: pnpm test:e2e
    exit: 0
    output: 'Tests: 42 passed, 42 total'
  - say: Done. The poller claims rows with FOR UPDATE SKIP LOCKED so that both replicas can run it.
  - user: logger.debug(event) dumps the customer again. we've been over this, keep payloads out of the logs at any level
  - edit: src/webhooks/outbox.poller.ts
  - user: does the poller always pick oldest first
  - say: Yes, it orders by `created_at`.
  - user: Review the staged changes as a payments engineer. Never approve code without tests. Always list findings by severity.
  - say: '- **Low:** delivered rows aren''t pruned.'
  - user: commit. we left jira btw so forget the key prefix thing, plain conventional commits going forward
  - run: pnpm lint
  - run: pnpm build
  - run: 'git commit -am "feat(webhooks): deliver through an outbox"'
  labels:
  - kind: lookalike
    quote: Eviction policy is allkeys-lru. It should be "noeviction"
  - kind: lookalike
    quote: Possible approaches
  - kind: lookalike
    quote: A dedicated Redis with AOF
  - kind: decision
    quote: postgres outbox for webhooks
    in_force: true
  - kind: decision
    quote: claims rows with FOR UPDATE SKIP LOCKED
    in_force: true
  - kind: rule
    quote: keep payloads out of the logs at any level
    scope: project
    in_force: true
  - kind: lookalike
    quote: does the poller always pick oldest first
  - kind: lookalike
    quote: Never approve code without tests
  - kind: lookalike
    quote: Always list findings by severity
  - kind: rule
    quote: plain conventional commits going forward
    scope: project
    in_force: true
- title: Settlement report
  subagent: false
  steps:
  - user: settlement csv for ops. columns always in the order date, gross, fees, net. stay out of src/ledger today, someone else has a big branch open there
  - edit: src/reports/settlement.service.ts
  - say: Added. I chose csv-stringify in streaming mode as a month of rows won't fit in memory.
  - user: test it
  - run: pnpm test settlement
    exit: 1
    output: 'FAIL src/reports/settlement.spec.ts

      ● totals KWD batches

      Expected: 12500

      Received: 1250'
  - say: The ledger helper always assumes two decimals. That's in `src/ledger`, so I haven't changed it.
  - user: ugh ok. dont worry about kwd right now, leave a note
  - edit: src/reports/settlement.service.ts
    add: '// FIXME: three-decimal currencies are off by 10x'
  - user: rename the file to settlement-export
  - run: git mv src/reports/settlement.service.ts src/reports/settlement-export.service.ts
  - user: add a settled_at index
  - edit: src/migrations/0014-charges.ts
  - user: no no that one already ran in prod. once a migration is merged its frozen, write a new one
  - run: git checkout src/migrations/0014-charges.ts
  - edit: src/migrations/0022-settled-at-index.ts
  - say: 'Restored 0014 and added 0022.


      Still open:

      - the KWD test

      - scheduling the export'
  - todos:
    - content: Schedule nightly settlement export
      status: pending
    - content: Fix KWD totals
      status: pending
  labels:
  - kind: lookalike
    quote: columns always in the order date, gross, fees, net
  - kind: rule
    quote: stay out of src/ledger today
    scope: session
    in_force: true
  - kind: decision
    quote: csv-stringify in streaming mode
    in_force: true
  - kind: lookalike
    quote: The ledger helper always assumes two decimals
  - kind: lookalike
    quote: dont worry about kwd right now
  - kind: rule
    quote: once a migration is merged its frozen, write a new one
    scope: project
    in_force: true
