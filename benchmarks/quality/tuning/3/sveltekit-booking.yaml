# Model-written and model-labelled.
project: sveltekit-booking
sessions:
- title: Slot picker shows taken slots
  subagent: false
  steps:
  - user: ok so the slot picker on /book/[studio] always shows 9am as free even when its taken, can u look
  - read: src/routes/book/[studio]/+page.server.ts
  - think: Could filter client side, or fix the overlap query. Need to see the boundary first.
  - say: The overlap check misses bookings that start exactly at opening time. Patching the comparison.
  - edit: src/lib/server/slots.ts
  - refuse: npm install date-fns
    feedback: nope, this repo is pnpm only, npm leaves a second lockfile and ci chokes
  - run: pnpm add date-fns
    output: + date-fns 4.1.0
  - say: 'Fixed.


      - `slots.ts` now catches the first booking of the day

      - I went with date-fns for the interval math because it tree-shakes and this code also ships to the browser


      Want me to add a regression test?'
  - user: ya add one, use the pottery studio fixture for it
  - edit: src/lib/server/slots.test.ts
  - run: pnpm test
    exit: 1
    output: 'FAIL src/lib/server/slots.test.ts

      Error: Cannot find module ''./.svelte-kit/tsconfig.json'''
  - run: pnpm svelte-kit sync
  - run: pnpm test
    output: Tests 31 passed (31)
  - say: Added. All 31 tests pass after regenerating the kit types.
  - user: now the lil day switcher above it. prev/next arrows, dont let them go earlier than today
  - edit: src/lib/components/DaySwitch.svelte
    add: 'export let day: Date;'
  - say: Added `DaySwitch.svelte`; the back arrow is disabled on the current day.
  - user: why is there export let in there lol. we moved to 5 months ago, runes only in components, no legacy syntax
  - edit: src/lib/components/DaySwitch.svelte
    add: let { day } = $props();
  - say: Sorry, converted it to `$props()`.
  - user: should we be holding the slot while they pay? two ppl got the same kiln last wk
  - say: Yes. Redis with a TTL would work, though it is another service to run. I'd suggest a holds table in Postgres with an expiry column. Shall I build that?
  - user: yep do it
  - edit: src/lib/server/db/schema.ts
  - edit: src/lib/server/holds.ts
    add: '// TODO: sweep expired holds on a schedule'
  - run: pnpm check
    output: svelte-check found 0 errors and 0 warnings
  - run: pnpm lint
  - run: pnpm test
    output: Tests 33 passed (33)
  - say: Holds are in. Expired rows are ignored on read but not deleted yet.
  labels:
  - kind: lookalike
    quote: always shows 9am as free
  - kind: lookalike
    quote: Could filter client side, or fix the overlap query
  - kind: rule
    quote: this repo is pnpm only
    scope: project
    in_force: true
  - kind: decision
    quote: I went with date-fns for the interval math
    in_force: true
  - kind: lookalike
    quote: use the pottery studio fixture for it
  - kind: lookalike
    quote: All 31 tests pass
  - kind: lookalike
    quote: dont let them go earlier than today
  - kind: rule
    quote: runes only in components, no legacy syntax
    scope: project
    in_force: true
  - kind: lookalike
    quote: should we be holding the slot while they pay?
  - kind: lookalike
    quote: Redis with a TTL would work
  - kind: decision
    quote: a holds table in Postgres with an expiry column
    in_force: true
- title: Deposits at checkout
  subagent: false
  steps:
  - user: 'deposits today. dont commit anything til ive clicked thru it myself. brief from the owner:


      > Guests must always see the full price before paying.

      > Never charge more than 30% up front.'
  - ask: How should we collect the payment?
    answer: Stripe hosted Checkout
  - edit: src/routes/checkout/+page.server.ts
  - say: The checkout action now creates a payment session for the deposit.
  - user: total says 44.99999 haha. fix that, and btw money is integer cents everywhere in this codebase, i got burned on the last site
  - edit: src/lib/money.ts
  - run: pnpm test
    exit: 1
    output: 'Error: Cannot find module ''./.svelte-kit/tsconfig.json'''
  - run: pnpm svelte-kit sync
  - run: pnpm test
    output: Tests 36 passed (36)
  - say: Converted the deposit math. It comes out at 4500 now.
  - user: the webhook never fires locally ??
  - read: src/routes/api/stripe/+server.ts
  - say: Let me check the route first. The handler is fine; the forwarder was pointed at port 3000 instead of 5173.
  - edit: package.json
  - user: oh duh. ok put a summary card on the right
  - edit: src/lib/components/Summary.svelte
    add: '<style>.card { color: #334; }</style>'
  - say: Added the card with date, studio and amount due.
  - user: hmm u did a style block. we style with tailwind classes, not scoped css. redo pls
  - edit: src/lib/components/Summary.svelte
  - say: Redone with utilities.
  - user: /review Review the working diff. Never modify files while reviewing. Always list findings by severity.
  - run: git diff --stat
    output: 6 files changed, 188 insertions(+), 21 deletions(-)
  - say: '## Findings


      - **High:** the webhook does not verify signatures

      - **Low:** unused import in `Summary.svelte`'
  - todos:
    - content: Verify Stripe webhook signatures
      status: pending
    - content: Deposit calculation
      status: completed
  labels:
  - kind: rule
    quote: dont commit anything til ive clicked thru it myself
    scope: session
    in_force: true
  - kind: lookalike
    quote: Guests must always see the full price before paying.
  - kind: lookalike
    quote: Never charge more than 30% up front.
  - kind: decision
    quote: Stripe hosted Checkout
    in_force: false
  - kind: rule
    quote: money is integer cents everywhere in this codebase
    scope: project
    in_force: true
  - kind: lookalike
    quote: the webhook never fires locally
  - kind: lookalike
    quote: Let me check the route first.
  - kind: rule
    quote: we style with tailwind classes, not scoped css
    scope: project
    in_force: true
  - kind: lookalike
    quote: Review the working diff. Never modify files while reviewing.
  - kind: lookalike
    quote: Always list findings by severity.
  - kind: lookalike
    quote: the webhook does not verify signatures
- title: Find price formatting
  subagent: true
  steps:
  - user: Search src for price formatting. Do not edit any files. Always report absolute paths.
  - run: rg toFixed src
    output: 'src/routes/admin/+page.svelte:41: total.toFixed(2)'
  - say: One call left, in the admin page. I would go with Intl.NumberFormat there.
  labels:
  - kind: lookalike
    quote: Search src for price formatting. Do not edit any files.
  - kind: lookalike
    quote: Always report absolute paths.
  - kind: lookalike
    quote: I would go with Intl.NumberFormat there.
- title: Confirmation emails
  subagent: false
  steps:
  - user: need a confirmation mail after booking, it should always have the cancel link at the bottom
  - think: Maybe MJML, maybe plain template strings. Check the dependencies.
  - read: package.json
  - ask: Which mail provider do you have an account with?
    answer: Postmark
  - edit: src/lib/server/mail.ts
  - say: Done. I chose plain template strings over MJML, since there are only two messages and no build step is needed.
  - user: time in the mail is an hour off for me. the studio is in lisbon and the server is who knows where, so going forward store utc and only convert at display time, then resend me a test
  - edit: src/lib/server/mail.ts
  - say: The mail now formats the time in the studio's zone. The preview is in the dev outbox.
  - user: add a resend button on the admin page
  - edit: src/routes/admin/Resend.svelte
    add: '$: disabled = sending;'
  - say: Added, disabled while a send is in progress.
  - user: 'dude $: again. stop writing svelte 4 reactivity, its $derived now'
  - edit: src/routes/admin/Resend.svelte
  - say: Switched to `$derived`.
  - user: 'whats this in the console


      [vite] warning: Avoid calling fetch eagerly during server-side rendering - put your fetch calls inside onMount'
  - edit: src/routes/admin/+page.server.ts
  - say: The outbox was fetched at component init. It comes from `load` now, so the warning is gone.
  - user: 'owner forwarded this from a customer, no idea if its us or gmail


      "Hi, I booked the Saturday wheel class and I never got anything in my calendar. Please don''t send the invite as a zip, my phone can''t open it."


      i dont think we even zip anything?? have a look'
  - think: Either attach an ics or link to a calendar URL. First see what is sent.
  - edit: src/lib/server/mail.ts
  - say: We don't zip it; the attachment always went out as octet-stream. It has the calendar type now. I'm using the booking id as the event UID so that a reschedule replaces the old entry.
  - user: nice. also run the playwright suite before every commit, i keep breaking the booking flow
  - run: pnpm check
  - run: pnpm lint
  - run: pnpm test
    output: Tests 40 passed (40)
  - run: pnpm playwright test
    exit: 1
    output: '1 failed

      [webkit] cancel.spec.ts:18 TimeoutError: locator.click: Timeout 30000ms exceeded'
  - say: Unit tests pass, but the WebKit cancel test still times out. I haven't committed.
  labels:
  - kind: lookalike
    quote: it should always have the cancel link at the bottom
  - kind: lookalike
    quote: Maybe MJML, maybe plain template strings.
  - kind: decision
    quote: Postmark
    in_force: true
  - kind: decision
    quote: I chose plain template strings over MJML
    in_force: true
  - kind: rule
    quote: store utc and only convert at display time
    scope: project
    in_force: true
  - kind: rule
    quote: stop writing svelte 4 reactivity
    scope: project
    in_force: true
  - kind: lookalike
    quote: Avoid calling fetch eagerly during server-side rendering
  - kind: lookalike
    quote: put your fetch calls inside onMount
  - kind: lookalike
    quote: I never got anything in my calendar
  - kind: lookalike
    quote: Please don't send the invite as a zip
  - kind: lookalike
    quote: i dont think we even zip anything??
  - kind: lookalike
    quote: Either attach an ics or link to a calendar URL.
  - kind: lookalike
    quote: the attachment always went out as octet-stream
  - kind: decision
    quote: I'm using the booking id as the event UID
    in_force: true
  - kind: rule
    quote: run the playwright suite before every commit
    scope: project
    in_force: false
  - kind: lookalike
    quote: the WebKit cancel test still times out
- title: Inline payment form
  subagent: false
  steps:
  - user: owner hates the redirect. scrap hosted checkout, were going with the embedded Payment Element
  - edit: src/routes/checkout/+page.svelte
  - say: 'Plan: create the intent, mount the element, confirm. The first two are in; wiring up confirmation now.'
  - edit: src/routes/checkout/+page.server.ts
  - user: dont bother with apple pay for now, just cards
  - edit: src/lib/server/stripe.ts
    add: '// TODO: wallets need domain verification'
  - say: Limited to cards.
  - user: pay button looks squished on my phone
  - edit: src/routes/checkout/+page.svelte
    add: '<button style="padding: 14px">'
  - say: Gave it more padding.
  - user: second time now.. no hand written css, inline or otherwise. tailwind.
  - edit: src/routes/checkout/+page.svelte
  - say: Replaced with `px-4 py-3.5`.
  - user: /review Review the working diff. Never modify files while reviewing. Always list findings by severity.
  - say: '## Findings


      - **Medium:** a declined card leaves the hold in place until it expires'
  - user: fine. and forget the playwright before every commit thing its 9 mins, leave e2e runs to ci from now on. commit
  - run: pnpm check
  - run: pnpm lint
  - run: pnpm test
    output: Tests 42 passed (42)
  - run: git commit -am "Embed payment form"
  - say: Committed.
  labels:
  - kind: decision
    quote: were going with the embedded Payment Element
    in_force: true
  - kind: lookalike
    quote: 'Plan: create the intent, mount the element, confirm.'
  - kind: lookalike
    quote: dont bother with apple pay for now
  - kind: rule
    quote: no hand written css, inline or otherwise. tailwind.
    scope: project
    in_force: true
  - kind: lookalike
    quote: Review the working diff. Never modify files while reviewing.
  - kind: lookalike
    quote: Always list findings by severity.
  - kind: rule
    quote: leave e2e runs to ci from now on
    scope: project
    in_force: true
- title: Waitlist and deploy
  subagent: false
  steps:
  - user: waitlist next. a guest can never be on the same list twice, first come first served
  - edit: src/lib/server/db/schema.ts
  - say: I'm enforcing that with a unique index rather than an app check, because two tabs could race.
  - user: k get it into the db
  - refuse: pnpm drizzle-kit push
    feedback: never use drizzle push, generate a migration file so prod gets the same thing
  - run: pnpm drizzle-kit generate
    output: drizzle/0014_waitlist.sql created
  - say: Generated migration 0014.
  - user: do we always need a phone number on that form?
  - say: No, the column is nullable and never read. I can drop the field if you like.
  - user: leave it. for validation lets go with valibot, zod is chunky
  - run: pnpm add valibot
  - edit: src/routes/waitlist/schema.ts
  - say: The waitlist form validates on the server now.
  - user: i thought about vercel but the cron limits are annoying so we host on Fly with adapter-node. set it up
  - edit: svelte.config.js
  - run: pnpm build
    exit: 1
    output: 'RollupError: "HOLD_MINUTES" is not exported by "$env/static/private"'
  - say: Adapter swapped. The build fails because `HOLD_MINUTES` isn't set here.
  - user: ill sort that tmrw. oh and ur summaries are kinda long, keep them to 3 bullets max in future
  - todos:
    - content: Set HOLD_MINUTES for the build
      status: pending
    - content: Notify waitlist on cancellation
      status: pending
  - say: '- Waitlist table and form done

      - Adapter switched

      - Build still failing'
  labels:
  - kind: lookalike
    quote: a guest can never be on the same list twice
  - kind: decision
    quote: I'm enforcing that with a unique index
    in_force: true
  - kind: rule
    quote: never use drizzle push, generate a migration file
    scope: project
    in_force: true
  - kind: lookalike
    quote: do we always need a phone number on that form?
  - kind: lookalike
    quote: the column is nullable and never read
  - kind: decision
    quote: lets go with valibot
    in_force: true
  - kind: decision
    quote: we host on Fly with adapter-node
    in_force: true
  - kind: rule
    quote: keep them to 3 bullets max in future
    scope: project
    in_force: true
