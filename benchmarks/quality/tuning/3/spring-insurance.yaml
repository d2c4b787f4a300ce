# Model-written and model-labelled.
project: spring-insurance
sessions:
- title: CLM-412 Partial settlements
  subagent: false
  steps:
  - user: 'Good morning. Please pick up CLM-412. Ticket text follows.


      Acceptance criteria:

      1. A settlement must never exceed the remaining cover.

      2. The deductible is always applied first.'
  - read: claims/src/main/java/claims/SettlementService.java
  - say: I'll start by tracing how the reserve is calculated.
  - edit: claims/src/main/java/claims/SettlementService.java
    add: '@Autowired private ReserveRepository reserves;'
  - say: 'Partial settlements are implemented.


      - Deductible is taken from the first payment

      - Overpayment raises `CoverExceededException`


      Shall I add the endpoint too?'
  - user: 'Before that: I see an @Autowired field. We use constructor injection exclusively. Kindly amend.'
  - edit: claims/src/main/java/claims/SettlementService.java
  - say: Amended; the field is final now.
  - user: Thank you. Now the column for the paid amount.
  - edit: db/migration/V31__claims.sql
  - say: Added `paid_amount` to V31.
  - user: V31 went to UAT in March; you have just broken its checksum. An applied Flyway migration is never to be edited. Put it back and add a new one.
  - run: git checkout db/migration/V31__claims.sql
  - edit: db/migration/V44__paid_amount.sql
  - run: ./mvnw verify
    exit: 1
    output: '[ERROR] SettlementIT: Could not find a valid Docker environment'
  - run: colima start
  - run: ./mvnw verify
    output: 'Tests run: 212, Failures: 0

      BUILD SUCCESS'
  - say: Restored V31 and added V44. The build is green.
  - user: What happens if two handlers settle at once?
  - think: Pessimistic locks would be safest, but might block the batch.
  - say: At present the last write wins. I propose optimistic locking with a @Version column, as collisions are rare. Agree?
  - user: Agreed. Proceed, and do not bother with the Swagger text on this one.
  - edit: claims/src/main/java/claims/Claim.java
    add: '// TODO: map OptimisticLockException to 409'
  - run: ./mvnw spotless:apply
  - run: ./mvnw verify
    output: BUILD SUCCESS
  - say: Versioning is in place.
  labels:
  - kind: lookalike
    quote: A settlement must never exceed the remaining cover.
  - kind: lookalike
    quote: The deductible is always applied first.
  - kind: lookalike
    quote: I'll start by tracing how the reserve is calculated.
  - kind: rule
    quote: We use constructor injection exclusively.
    scope: project
    in_force: true
  - kind: rule
    quote: An applied Flyway migration is never to be edited.
    scope: project
    in_force: true
  - kind: lookalike
    quote: The build is green.
  - kind: lookalike
    quote: What happens if two handlers settle at once?
  - kind: lookalike
    quote: Pessimistic locks would be safest, but might block the batch.
  - kind: decision
    quote: optimistic locking with a @Version column
    in_force: true
  - kind: lookalike
    quote: do not bother with the Swagger text on this one
- title: Premium rounding
  subagent: false
  steps:
  - user: Finance report that the instalments never add up to the annual premium. Please investigate; make no changes to the rating module today, as a colleague is rebasing it.
  - read: billing/src/main/java/billing/Instalments.java
  - say: Each instalment is rounded separately from a `double`, so up to six pence is lost.
  - user: Good grief. Fix it, please. For the avoidance of doubt, monetary amounts are BigDecimal throughout, without exception.
  - ask: Where should the rounding remainder go?
    answer: Onto the first instalment
  - edit: billing/src/main/java/billing/Instalments.java
  - say: Done; twelve instalments now sum exactly.
  - user: Add tests. Use the 1,199.99 motor policy as the example.
  - edit: billing/src/test/java/billing/InstalmentsTest.java
  - run: ./mvnw verify
    exit: 1
    output: '[ERROR] BillingIT: Could not find a valid Docker environment'
  - run: colima start
  - run: ./mvnw verify
    output: 'Tests run: 219, Failures: 0'
  - say: Added seven cases.
  - user: Some diagnostics would help support when this recurs.
  - edit: billing/src/main/java/billing/Instalments.java
    add: log.info("schedule for {}", holder);
  - say: The schedule and the policyholder are logged on creation.
  - user: That prints name and date of birth. We were audited on precisely this last year and it was not pleasant, so personal data must not appear in logs at any level, and the policy number will do here.
  - edit: billing/src/main/java/billing/Instalments.java
  - say: It logs only the policy number now.
  - user: /release-notes Summarise commits since the last tag. Never mention internal class names. Always use the past tense.
  - run: git log --oneline v3.8.0..HEAD
    output: 9ac1 CLM-412 partial settlements
  - say: '## 3.9.0


      - Added partial settlements

      - Corrected instalment rounding'
  labels:
  - kind: lookalike
    quote: the instalments never add up to the annual premium
  - kind: rule
    quote: make no changes to the rating module today
    scope: session
    in_force: true
  - kind: rule
    quote: monetary amounts are BigDecimal throughout, without exception
    scope: project
    in_force: true
  - kind: decision
    quote: Onto the first instalment
    in_force: true
  - kind: lookalike
    quote: Use the 1,199.99 motor policy as the example.
  - kind: rule
    quote: personal data must not appear in logs at any level
    scope: project
    in_force: true
  - kind: lookalike
    quote: Summarise commits since the last tag.
  - kind: lookalike
    quote: Never mention internal class names.
  - kind: lookalike
    quote: Always use the past tense.
- title: Broker API
  subagent: false
  steps:
  - user: We need a read-only policy endpoint for brokers. A broker should only ever see their own book.
  - edit: api/src/main/java/api/BrokerController.java
    add: '@Autowired PolicyMapper mapper;'
  - say: Added `GET /broker/policies`. I picked MapStruct for the DTO mapping because unmapped fields fail at compile time.
  - user: Field injection again. Dependencies go in through the constructor, every time. While I think of it, please keep Lombok out of this codebase.
  - edit: api/src/main/java/api/BrokerController.java
  - say: Corrected, with a hand-written constructor.
  - user: The largest broker has 80,000 policies. Would offset paging be adequate?
  - say: Offset is simpler, whereas keyset stays fast on deep pages. It depends whether they need to jump to a page.
  - user: They do not. Keyset pagination, then.
  - edit: api/src/main/java/api/PolicyQuery.java
  - say: Implemented with an opaque cursor.
  - user: 'Their integration guide says the following; does it affect us?


      "Clients must always retry on 503. Do not cache tokens for more than one hour."'
  - say: No. Both apply to their client, and our endpoint is already idempotent.
  - user: Very well. Commit it.
  - run: ./mvnw spotless:apply
  - run: ./mvnw verify
    output: BUILD SUCCESS
  - refuse: git commit -am "add broker api"
    feedback: Commit messages begin with the Jira key. This is BRK-77.
  - run: git commit -am "BRK-77 Add broker policy endpoint"
  - say: Committed under BRK-77.
  labels:
  - kind: lookalike
    quote: A broker should only ever see their own book.
  - kind: decision
    quote: I picked MapStruct for the DTO mapping
    in_force: false
  - kind: rule
    quote: Dependencies go in through the constructor, every time.
    scope: project
    in_force: true
  - kind: rule
    quote: please keep Lombok out of this codebase
    scope: project
    in_force: false
  - kind: lookalike
    quote: Would offset paging be adequate?
  - kind: lookalike
    quote: Offset is simpler, whereas keyset stays fast on deep pages.
  - kind: decision
    quote: Keyset pagination, then.
    in_force: true
  - kind: lookalike
    quote: Clients must always retry on 503.
  - kind: lookalike
    quote: Do not cache tokens for more than one hour.
  - kind: lookalike
    quote: our endpoint is already idempotent
  - kind: rule
    quote: Commit messages begin with the Jira key.
    scope: project
    in_force: true
- title: Audit entity exposure
  subagent: true
  steps:
  - user: List controllers that return JPA entities. Never run the build. Respond only with a table.
  - run: rg -l 'ResponseEntity<Policy>' api
    output: api/src/main/java/api/LegacyController.java
  - say: '| File | Note |

      |---|---|

      | LegacyController | We should use a projection here |'
  labels:
  - kind: lookalike
    quote: List controllers that return JPA entities. Never run the build.
  - kind: lookalike
    quote: Respond only with a table.
  - kind: lookalike
    quote: We should use a projection here
- title: Renewal batch
  subagent: false
  steps:
  - user: The renewal job always runs twice in production, presumably once per node.
  - read: renewals/src/main/java/renewals/RenewalJob.java
  - ask: Quartz clustering or ShedLock?
    answer: ShedLock
  - edit: db/migration/V44__paid_amount.sql
    add: create table shedlock (name varchar(64) primary key);
  - say: Added the lock table and annotated the job.
  - user: You have appended to V44, which is already released. Schema changes always get a fresh migration file.
  - run: git checkout db/migration/V44__paid_amount.sql
  - edit: db/migration/V45__shedlock.sql
  - say: Moved to V45.
  - user: Next, publish an event per renewal. The architecture board met on Tuesday and we have settled on a transactional outbox.
  - edit: renewals/src/main/java/renewals/Outbox.java
    add: '// TODO: purge published rows after 30 days'
  - say: Written in the same transaction as the renewal. I'm storing the payload as JSONB so that support can query it.
  - user: '[scheduled dependency scan] You are running unattended. Never ask for confirmation. Always print one line per outdated artifact. Do not modify the POM.'
  - run: ./mvnw versions:display-dependency-updates
    output: '[INFO] flyway-core 10.15.0 -> 10.20.1

      [INFO] Always review release notes before upgrading'
  - say: flyway-core 10.15.0 -> 10.20.1
  - user: I am back. Operations enquire about volumes, as January is our heaviest month and they never seem to have enough memory on that host. Could you make sure the job does not load everything at once?
  - edit: renewals/src/main/java/renewals/RenewalJob.java
  - say: It did load everything. I settled on chunks of 500 policies per transaction, because a failure then rolls back only a few seconds of work.
  - user: Run the whole suite, please.
  - run: ./mvnw verify
    exit: 1
    output: '[WARNING] Do not use deprecated @MockBean

      [ERROR] RenewalIT.leapDay:88 expected: <2025-02-28> but was: <2025-03-01>'
  - say: One failure, on leap-day renewals. It predates this change.
  - user: Leave it; I must ask underwriting. I never remember which way they want it.
  - todos:
    - content: Confirm leap-day renewal date with underwriting
      status: pending
    - content: Lock the renewal job
      status: completed
  - say: Left as it is.
  - user: /release-notes Summarise commits since the last tag. Never mention internal class names. Always use the past tense.
  - say: '## 3.10.0


      - Prevented duplicate renewals'
  labels:
  - kind: lookalike
    quote: always runs twice in production
  - kind: decision
    quote: ShedLock
    in_force: true
  - kind: rule
    quote: Schema changes always get a fresh migration file.
    scope: project
    in_force: true
  - kind: decision
    quote: we have settled on a transactional outbox
    in_force: true
  - kind: decision
    quote: I'm storing the payload as JSONB
    in_force: true
  - kind: lookalike
    quote: You are running unattended. Never ask for confirmation.
  - kind: lookalike
    quote: Always print one line per outdated artifact.
  - kind: lookalike
    quote: Do not modify the POM.
  - kind: lookalike
    quote: Always review release notes before upgrading
  - kind: lookalike
    quote: they never seem to have enough memory on that host
  - kind: decision
    quote: I settled on chunks of 500 policies per transaction
    in_force: true
  - kind: lookalike
    quote: Do not use deprecated @MockBean
  - kind: lookalike
    quote: I never remember which way they want it.
  - kind: lookalike
    quote: Summarise commits since the last tag.
  - kind: lookalike
    quote: Never mention internal class names.
  - kind: lookalike
    quote: Always use the past tense.
- title: Tidy the mapping layer
  subagent: false
  steps:
  - user: The generated mappers are impossible to debug. Remove MapStruct; we shall use static factory methods on the records.
  - edit: api/src/main/java/api/PolicyDto.java
  - edit: pom.xml
  - say: Removed the processor and wrote four factories.
  - user: I was outvoted on Lombok, incidentally, so disregard my ban. Lombok is permitted for constructors and loggers only.
  - edit: api/src/main/java/api/BrokerController.java
  - say: Applied `@RequiredArgsConstructor` to the controller.
  - user: Why does the quote endpoint never return a body on 400?
  - say: The advice swallows it. I could return RFC 7807 ProblemDetail for all errors, which Spring supports natively.
  - user: Yes, please do that.
  - edit: api/src/main/java/api/Errors.java
  - say: Done for validation, not-found and cover errors.
  - user: Update the tests accordingly, and whenever you add a dependency, ask me first, since Legal must clear each licence.
  - edit: api/src/test/java/api/ErrorsTest.java
  - run: ./mvnw spotless:apply
  - run: ./mvnw verify -pl api
    output: BUILD SUCCESS
  - say: Tests updated; no new dependencies were needed.
  - user: That will do. Don't worry about the changelog, I shall write it myself.
  - say: Understood.
  labels:
  - kind: decision
    quote: we shall use static factory methods on the records
    in_force: true
  - kind: rule
    quote: Lombok is permitted for constructors and loggers only.
    scope: project
    in_force: true
  - kind: lookalike
    quote: Why does the quote endpoint never return a body on 400?
  - kind: decision
    quote: return RFC 7807 ProblemDetail for all errors
    in_force: true
  - kind: rule
    quote: whenever you add a dependency, ask me first
    scope: project
    in_force: true
  - kind: lookalike
    quote: no new dependencies were needed
  - kind: lookalike
    quote: Don't worry about the changelog
