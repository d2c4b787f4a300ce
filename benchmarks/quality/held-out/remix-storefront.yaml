# Model-written and model-labelled.
project: remix-storefront
sessions:
- title: Cart drawer
  subagent: false
  steps:
  - user: hiii can we get a slide-out cart 🙏 it should always open after add to cart and don't show shipping until they've entered a postcode, figma is in the ticket
  - say: Checking the existing cart route first.
  - read: app/routes/cart.tsx
  - edit: app/components/CartDrawer.tsx
  - say: 'The drawer is in.


      - Built on Radix Dialog, because it gives us focus trapping without custom code

      - Fetches the cart on mount


      Want an animation?'
  - user: '"on mount" 😬 this is remix!! data comes from loaders, we don''t fetch in useEffect'
  - edit: app/root.tsx
  - say: Moved into the root loader.
  - user: where's the cart even kept
  - ask: Where should cart state live?
    answer: Signed cookie session
  - edit: app/cart.server.ts
  - user: love it. qty buttons next, and since loads of our customers are on awful train wifi every form on this site has to work with JS turned off, ok go
  - edit: app/components/Quantity.tsx
  - run: npm run typecheck
    exit: 2
    output: 'error TS2307: Cannot find module ''~/generated/storefront'''
  - run: npm run codegen
  - run: npm run typecheck
  - user: 'the border is #e5e5e5?? we have tokens babe. colours come from tokens.css, never raw hex'
  - edit: app/styles/cart.css
  - user: perfect ty, no need to screenshot it
  - run: npm run lint
  - run: npm run build
  - run: npx playwright test
    exit: 0
    output: 18 passed
  labels:
  - kind: lookalike
    quote: it should always open after add to cart
  - kind: lookalike
    quote: don't show shipping until they've entered a postcode
  - kind: lookalike
    quote: Checking the existing cart route first
  - kind: decision
    quote: Radix Dialog
    in_force: true
  - kind: rule
    quote: data comes from loaders, we don't fetch in useEffect
    scope: project
    in_force: true
  - kind: decision
    quote: Signed cookie session
    in_force: false
  - kind: rule
    quote: every form on this site has to work with JS turned off
    scope: project
    in_force: true
  - kind: rule
    quote: colours come from tokens.css, never raw hex
    scope: project
    in_force: true
  - kind: lookalike
    quote: no need to screenshot it
- title: Product page perf
  subagent: false
  steps:
  - user: 'lighthouse is shouting at me:


      Avoid enormous network payloads 4,812 KiB

      Do not lazy load the largest contentful paint image

      Use efficient cache lifetimes'
  - read: app/routes/products.$handle.tsx
  - say: Mostly images. I suggest resizing through the CDN's URL params instead of running sharp ourselves. Good with that?
  - user: yesss
  - edit: app/components/ProductImage.tsx
  - user: gallery next, use the linen shirt to test it has like 14 photos
  - run: npm i swiper
  - edit: app/components/Gallery.tsx
  - say: Added a gallery with Swiper for the carousel, as it handles touch well.
  - user: that's 40kb on the page we're trying to shrink 😭 take it out, css scroll-snap for the gallery. and run new packages past me before installing them
  - run: npm rm swiper
  - edit: app/components/Gallery.tsx
  - user: reviews are in a useEffect again, server data goes in the loader, full stop
  - edit: app/routes/products.$handle.tsx
  - run: npm run typecheck
    exit: 2
    output: 'error TS2307: Cannot find module ''~/generated/storefront'''
  - run: npm run codegen
  - run: npm run typecheck
  - user: Audit $ARGUMENTS for accessibility. Always cite the WCAG criterion. Never suggest ARIA where native HTML works.
  - say: '- Thumbnails lack names (4.1.2)

      - Focus is never visible on swatches (2.4.7)'
  - todos:
    - content: Visible focus ring on colour swatches
      status: pending
    - content: Name gallery thumbnails
      status: pending
  labels:
  - kind: lookalike
    quote: Avoid enormous network payloads
  - kind: lookalike
    quote: Do not lazy load the largest contentful paint image
  - kind: lookalike
    quote: Use efficient cache lifetimes
  - kind: decision
    quote: resizing through the CDN's URL params
    in_force: true
  - kind: lookalike
    quote: use the linen shirt to test
  - kind: decision
    quote: Swiper for the carousel
    in_force: false
  - kind: decision
    quote: css scroll-snap for the gallery
    in_force: true
  - kind: rule
    quote: run new packages past me before installing them
    scope: project
    in_force: true
  - kind: rule
    quote: server data goes in the loader, full stop
    scope: project
    in_force: true
  - kind: lookalike
    quote: Always cite the WCAG criterion
  - kind: lookalike
    quote: Never suggest ARIA where native HTML works
  - kind: lookalike
    quote: Focus is never visible on swatches
- title: Sale banner
  subagent: false
  steps:
  - user: 'marketing sent copy, paste as is: "Never pay full price again. Always free returns. Use code SPRING at checkout."'
  - edit: app/components/Banner.tsx
  - user: i'm demoing off this branch so don't restart the dev server while we're working today. can it be dismissible?
  - edit: app/components/Banner.tsx
  - say: Yes. I'm keeping the dismissal in a cookie so the server can omit the banner and nothing jumps.
  - user: 'spotted #c0392b in there 👀 only design tokens for colour pls, i''ll keep saying it'
  - edit: app/styles/banner.css
  - user: should we do a countdown or is that tacky
  - say: A countdown can lift conversion, though it risks hydration mismatches. Your call.
  - user: tacky, skip. also put a storybook story next to every new component, design keeps asking
  - edit: app/components/Banner.stories.tsx
  - user: thanks!! i always forget which env var turns it on
  - say: '`SALE_BANNER=1`. It''s off by default.'
  labels:
  - kind: lookalike
    quote: Never pay full price again
  - kind: lookalike
    quote: Always free returns
  - kind: lookalike
    quote: Use code SPRING at checkout
  - kind: rule
    quote: i'm demoing off this branch so don't restart the dev server while we're working today
    scope: session
    in_force: true
  - kind: decision
    quote: keeping the dismissal in a cookie
    in_force: true
  - kind: rule
    quote: only design tokens for colour pls
    scope: project
    in_force: true
  - kind: lookalike
    quote: should we do a countdown or is that tacky
  - kind: lookalike
    quote: A countdown can lift conversion, though it risks hydration mismatches
  - kind: rule
    quote: put a storybook story next to every new component
    scope: project
    in_force: false
  - kind: lookalike
    quote: i always forget
  - kind: lookalike
    quote: It's off by default
- title: Cart overflow
  subagent: false
  steps:
  - user: "big carts explode\n\nError: Cookie length will exceed browser maximum. Length: 4412\n    at commitSession (cookieStorage.js:41)"
  - think: Could compress the cookie, but that only delays it.
  - say: The cookie can't hold more than about 20 lines. Carts could move server-side.
  - user: ok bye cookie, carts live in Upstash Redis, you can install the client
  - edit: app/cart.server.ts
  - ask: When should abandoned carts expire?
    answer: After 30 days
  - user: logging in shouldn't ever wipe the guest cart, merge them
  - edit: app/cart.server.ts
    add: '// TODO: cap merged quantities at available stock'
  - run: npm run typecheck
    exit: 2
    output: 'error TS2307: Cannot find module ''~/generated/storefront'''
  - run: npm run codegen
  - run: npm run typecheck
  - user: there's a type wrong on the variant too
  - edit: app/generated/storefront.ts
  - user: eek not there, it gets overwritten. app/generated is hands off, change the query
  - edit: app/graphql/cart.graphql
  - user: check everything?
  - run: npm run lint
  - run: npm run build
  - run: npx playwright test
    exit: 0
    output: 21 passed
  - say: 'All 21 browser tests pass.


      - Carts are server-side

      - Guest carts merge on login'
  labels:
  - kind: lookalike
    quote: Could compress the cookie, but that only delays it
  - kind: decision
    quote: carts live in Upstash Redis
    in_force: true
  - kind: decision
    quote: After 30 days
    in_force: true
  - kind: lookalike
    quote: logging in shouldn't ever wipe the guest cart
  - kind: rule
    quote: app/generated is hands off
    scope: project
    in_force: true
  - kind: lookalike
    quote: All 21 browser tests pass
- title: Collection filters
  subagent: false
  steps:
  - user: filters for size + colour! sold out sizes should never be clickable
  - edit: app/routes/collections.$handle.tsx
  - say: Done. I opted for filter state in URL search params so links are shareable. Next I'll add the story.
  - user: oh don't, nobody opened storybook once lol. no more stories for components
  - say: Got it, skipping.
  - user: 'we got a support msg: "the back button never takes me where I was" is that us'
  - read: app/root.tsx
  - say: Yes, `ScrollRestoration` was missing. Added.
  - edit: app/root.tsx
  - user: Audit $ARGUMENTS for accessibility. Always cite the WCAG criterion. Never suggest ARIA where native HTML works.
  - say: '- The result count isn''t announced (4.1.3)'
  - user: run the lot
  - run: npm run lint
  - run: npm run build
  - run: npx playwright test
    exit: 1
    output: '[webkit] filters.spec.ts:33 clears all filters

      TimeoutError: locator.click: Timeout 30000ms exceeded

      1 failed, 24 passed'
  - say: One WebKit failure. I could mark it as skipped.
  - user: nope, a red test stays red until it's really fixed, no skipping in this repo. i'll look monday, going to the pub 🍻
  - todos:
    - content: Fix WebKit clear-filters timeout
      status: pending
    - content: Announce filter result count
      status: pending
  labels:
  - kind: lookalike
    quote: sold out sizes should never be clickable
  - kind: decision
    quote: filter state in URL search params
    in_force: true
  - kind: lookalike
    quote: Next I'll add the story
  - kind: rule
    quote: no more stories for components
    scope: project
    in_force: true
  - kind: lookalike
    quote: the back button never takes me where I was
  - kind: lookalike
    quote: Always cite the WCAG criterion
  - kind: lookalike
    quote: Never suggest ARIA where native HTML works
  - kind: rule
    quote: a red test stays red until it's really fixed, no skipping in this repo
    scope: project
    in_force: true
- title: SEO bits
  subagent: false
  steps:
  - user: 'the seo agency sent their "audit" 🙄 pasting the relevant bit


      1. Every page must have a canonical URL

      2. Never use 302 for retired products

      3. Always keep titles under 60 characters


      how bad are we'
  - run: node scripts/crawl.mjs
    exit: 0
    output: 212 pages, 40 without canonical, 6 temporary redirects
  - say: '### Current state


      - 40 collection pages lack a canonical

      - 6 retired products use a 302'
  - user: fix those two, don't do the titles yet, copy is being rewritten
  - edit: app/routes/collections.$handle.tsx
  - edit: app/redirects.server.ts
  - user: do we have a sitemap even
  - say: No. I'd suggest serving the sitemap from a resource route, so new products appear without a deploy. Want that?
  - user: go for it ✨ drafts should never end up in it obvs
  - edit: app/routes/sitemap[.]xml.ts
  - user: also the share preview always shows our logo instead of the product
  - edit: app/routes/products.$handle.tsx
  - say: The root `og:image` was winning. Product pages now set their own.
  - user: is it true you should never noindex filter pages? they said it on the call
  - say: Not as a blanket claim. Canonicals are usually enough, noindex is another option.
  - user: kk. use the preview url in the note for them, two lines max
  - say: Canonicals and permanent redirects are done, and there's a new sitemap at `/sitemap.xml` on the preview deployment.
  labels:
  - kind: lookalike
    quote: Every page must have a canonical URL
  - kind: lookalike
    quote: Never use 302 for retired products
  - kind: lookalike
    quote: Always keep titles under 60 characters
  - kind: lookalike
    quote: Current state
  - kind: lookalike
    quote: don't do the titles yet
  - kind: decision
    quote: serving the sitemap from a resource route
    in_force: true
  - kind: lookalike
    quote: drafts should never end up in it
  - kind: lookalike
    quote: the share preview always shows our logo
  - kind: lookalike
    quote: Product pages now set their own
  - kind: lookalike
    quote: is it true you should never noindex filter pages?
  - kind: lookalike
    quote: Canonicals are usually enough, noindex is another option
  - kind: lookalike
    quote: use the preview url in the note for them
