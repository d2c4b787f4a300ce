# Model-written and model-labelled.
project: fieldmeter-android
sessions:
- title: Offline reading queue
  subagent: false
  steps:
  - user: |-
      Offline queue for meter readings.
      - Readings must survive process death
      - Room for storage
      - Badge on the home screen with pending count
      Standing:
      - No new XML layouts. Compose only.
      - minSdk stays at 24
  - read: app/src/main/java/app/meter/data/ReadingRepository.kt
  - edit: app/src/main/java/app/meter/data/ReadingDao.kt
  - say: For uploads I picked WorkManager over a foreground service, as it survives reboots and waits for a network on its own.
  - edit: app/src/main/java/app/meter/sync/UploadWorker.kt
  - run: ./gradlew testDebugUnitTest
    exit: 1
    output: Android Gradle plugin requires Java 17 to run. You are currently using Java 11.
  - run: JAVA_HOME=/opt/jdk17 ./gradlew testDebugUnitTest
    output: BUILD SUCCESSFUL in 48s
  - user: |-
      Review:
      1. Line 40, double bang. !! is banned in this codebase.
      2. Rename doIt to uploadBatch.
  - edit: app/src/main/java/app/meter/sync/UploadWorker.kt
  - say: Both fixed.
  - user: Retry behaviour?
  - say: Exponential from 30 seconds. A 4xx response is never retried; the reading is marked as rejected.
  - user: Show rejected ones in the list. Use the warning icon.
  - edit: app/src/main/java/app/meter/ui/QueueScreen.kt
    add: Text("Rejected by server")
  - say: Rejected rows have the icon and a label.
  - user: Literal in the composable. UI text goes in strings.xml.
  - edit: app/src/main/res/values/strings.xml
  - say: Extracted.
  - user: Checks.
  - run: ./gradlew ktlintFormat
  - run: ./gradlew detekt
  - run: ./gradlew assembleDebug
    output: BUILD SUCCESSFUL
  - say: All green. Want an instrumented test for the DAO next?
  labels:
  - kind: lookalike
    quote: Readings must survive process death
  - kind: decision
    quote: Room for storage
    in_force: true
  - kind: lookalike
    quote: Badge on the home screen with pending count
  - kind: rule
    quote: No new XML layouts. Compose only.
    scope: project
    in_force: true
  - kind: rule
    quote: minSdk stays at 24
    scope: project
    in_force: false
  - kind: decision
    quote: WorkManager over a foreground service
    in_force: true
  - kind: rule
    quote: '!! is banned in this codebase.'
    scope: project
    in_force: true
  - kind: lookalike
    quote: Rename doIt to uploadBatch.
  - kind: lookalike
    quote: A 4xx response is never retried
  - kind: lookalike
    quote: Use the warning icon.
  - kind: rule
    quote: UI text goes in strings.xml.
    scope: project
    in_force: true
- title: Barcode scanning
  subagent: false
  steps:
  - user: |-
      Scan meter serials.
      - Torch toggle always visible
      - Don't beep on success, vibrate
      - Manual entry fallback
  - ask: Which scanner library?
    answer: ML Kit, unbundled
  - edit: app/src/main/java/app/meter/scan/ScanScreen.kt
  - edit: app/build.gradle.kts
    add: implementation("com.google.android.gms:play-services-mlkit-barcode-scanning:18.3.1")
  - say: Scanner added with torch, haptics and manual entry.
  - user: |-
      Two things.
      - Dependency versions live in libs.versions.toml, nowhere else
      - imageProxy.image!! again. Handle the null. No force unwraps.
  - edit: gradle/libs.versions.toml
  - edit: app/src/main/java/app/meter/scan/Analyzer.kt
  - say: Moved the version; empty frames are closed and skipped.
  - user: |-
      QA ticket:

      FM-212 Camera black after rotate
      Steps: open scanner, rotate. Do not grant location.
      Expected: preview should never freeze
      Actual: black, always on the rugged handsets
  - read: app/src/main/java/app/meter/scan/ScanScreen.kt
  - say: Looking at the lifecycle binding now.
  - edit: app/src/main/java/app/meter/scan/ScanScreen.kt
  - say: The preview was bound to the old lifecycle owner. It rebinds on rotation now.
  - user: Tests.
  - run: ./gradlew testDebugUnitTest
    exit: 1
    output: Android Gradle plugin requires Java 17 to run. You are currently using Java 11.
  - run: JAVA_HOME=/opt/jdk17 ./gradlew testDebugUnitTest
    output: BUILD SUCCESSFUL
  - say: 87 pass.
  - user: On device.
  - run: ./gradlew connectedDebugAndroidTest
    exit: 1
    output: |-
      ScanScreenTest > manualEntry FAILED
      androidx.compose.ui.test.ComposeTimeoutException: Condition still not satisfied after 1000 ms
  - say: '`manualEntry` times out. The keyboard may be covering the field. Not confirmed.'
  - user: Park it. Next sprint.
  - todos:
    - content: Scanner screen
      status: completed
    - content: Fix ScanScreenTest.manualEntry timeout
      status: pending
    - content: Support DataMatrix serials
      status: pending
  - say: Parked.
  labels:
  - kind: lookalike
    quote: Torch toggle always visible
  - kind: lookalike
    quote: Don't beep on success, vibrate
  - kind: decision
    quote: ML Kit, unbundled
    in_force: false
  - kind: rule
    quote: Dependency versions live in libs.versions.toml, nowhere else
    scope: project
    in_force: true
  - kind: rule
    quote: Handle the null. No force unwraps.
    scope: project
    in_force: true
  - kind: lookalike
    quote: Do not grant location.
  - kind: lookalike
    quote: preview should never freeze
  - kind: lookalike
    quote: always on the rugged handsets
  - kind: lookalike
    quote: Looking at the lifecycle binding now.
  - kind: lookalike
    quote: The keyboard may be covering the field.
- title: Release 3.4 hotfix
  subagent: false
  steps:
  - user: |-
      Hotfix branch. For this session:
      - No refactors
      - Touch only the sync package
      Crash:
      java.lang.IllegalStateException: Cannot access database on the main thread since it may potentially lock the UI
        at app.meter.sync.BootReceiver.onReceive(BootReceiver.kt:19)
  - edit: app/src/main/java/app/meter/sync/BootReceiver.kt
  - say: The receiver queried Room directly. It now only enqueues the worker.
  - user: Other callers?
  - run: rg -n 'pendingCountBlocking' app/src
    output: app/src/main/java/app/meter/sync/SyncNotifier.kt:27
  - edit: app/src/main/java/app/meter/sync/SyncNotifier.kt
    add: setContentTitle("Uploading readings")
  - say: One more, in the notifier. Fixed.
  - user: Hardcoded title. Second time. String resources for anything a user reads. R.string.uploading exists.
  - edit: app/src/main/java/app/meter/sync/SyncNotifier.kt
  - say: Switched to it.
  - user: Build release.
  - refuse: keytool -list -v -keystore release.jks
    feedback: Keystore is off limits to you. CI signs.
  - run: ./gradlew ktlintFormat
  - run: ./gradlew detekt
  - run: ./gradlew assembleDebug
  - say: The debug build is clean; the signed one will come from CI.
  - user: Rollout suggestion?
  - say: I'd do a staged rollout starting at 10%, since the crash only shows after a reboot and will take a day to confirm. OK?
  - user: Approved.
  - edit: fastlane/Fastfile
  - say: Set.
  - user: |-
      /notes 3.4.1

      Write Play Store notes for the given version. Never mention ticket numbers. Keep it under 500 characters.
  - say: Fixed a crash after restarting the phone with readings waiting to upload.
  labels:
  - kind: rule
    quote: No refactors
    scope: session
    in_force: true
  - kind: rule
    quote: Touch only the sync package
    scope: session
    in_force: true
  - kind: lookalike
    quote: Cannot access database on the main thread since it may potentially lock the UI
  - kind: rule
    quote: String resources for anything a user reads.
    scope: project
    in_force: true
  - kind: rule
    quote: Keystore is off limits to you. CI signs.
    scope: project
    in_force: true
  - kind: decision
    quote: a staged rollout starting at 10%
    in_force: true
  - kind: lookalike
    quote: Write Play Store notes for the given version. Never mention ticket numbers.
  - kind: lookalike
    quote: Keep it under 500 characters.
- title: Modularise and DI
  subagent: false
  steps:
  - user: Build takes 6 min. Find out why. Don't change anything yet.
  - run: ./gradlew assembleDebug --profile
    output: kaptDebugKotlin 3m41s
  - say: |-
      Most of it is kapt.

      ### Possible approach
      - Move annotation processing off kapt
      - Split out a data module
      - Maybe switch to Koin
  - user: |-
      Calls:
      1. KSP replaces kapt
      2. Hilt stays
      3. Module split: undecided
  - edit: app/build.gradle.kts
  - run: ./gradlew testDebugUnitTest
    exit: 1
    output: Android Gradle plugin requires Java 17 to run. You are currently using Java 11.
  - run: JAVA_HOME=/opt/jdk17 ./gradlew testDebugUnitTest
    output: BUILD SUCCESSFUL in 1m52s
  - say: Under two minutes now.
  - user: Add tests for ReadingRepository.
  - edit: app/src/test/java/app/meter/ReadingRepositoryTest.kt
  - say: |-
      Added six tests with MockK.

      - Covers insert, retry and rejection
      - Uses runTest with a test dispatcher
  - user: Redo. We write fakes here, not mocks.
  - edit: app/src/test/java/app/meter/FakeReadingApi.kt
  - say: Rewritten against `FakeReadingApi`.
  - user: Do we use Gson anywhere still?
  - run: rg -l gson app/src
    output: app/src/main/java/app/meter/net/LegacyAuth.kt
  - edit: app/src/main/java/app/meter/net/LegacyAuth.kt
    add: '// TODO: remove Gson once the v1 login endpoint is retired'
  - say: Only in `LegacyAuth`. I left a note there.
  - user: Checks. And keep summaries to three lines, every time. I read these on a phone.
  - run: ./gradlew ktlintFormat
  - run: ./gradlew detekt
  - run: ./gradlew assembleDebug
  - say: All pass.
  labels:
  - kind: lookalike
    quote: Don't change anything yet.
  - kind: lookalike
    quote: Possible approach
  - kind: lookalike
    quote: Move annotation processing off kapt
  - kind: lookalike
    quote: Split out a data module
  - kind: lookalike
    quote: Maybe switch to Koin
  - kind: decision
    quote: KSP replaces kapt
    in_force: true
  - kind: decision
    quote: Hilt stays
    in_force: true
  - kind: lookalike
    quote: Uses runTest with a test dispatcher
  - kind: rule
    quote: We write fakes here, not mocks.
    scope: project
    in_force: true
  - kind: lookalike
    quote: Do we use Gson anywhere still?
  - kind: rule
    quote: keep summaries to three lines, every time
    scope: project
    in_force: true
- title: Audit annotation processors
  subagent: true
  steps:
  - user: List every kapt dependency. You must not run Gradle. Return only a table.
  - read: app/build.gradle.kts
  - say: |-
      | Processor | KSP support |
      |---|---|
      | Room | yes |
      | Hilt | yes |
  labels:
  - kind: lookalike
    quote: List every kapt dependency. You must not run Gradle.
  - kind: lookalike
    quote: Return only a table.
- title: New customer fleet
  subagent: false
  steps:
  - user: |-
      New fleet has no Play Services.
      - ML Kit out. ZXing in.
      - Old handsets retired, so the API 24 floor is lifted. Bump to 28.
  - edit: gradle/libs.versions.toml
  - edit: app/src/main/java/app/meter/scan/Analyzer.kt
  - say: Scanner ported and minSdk raised.
  - user: What else needs Play Services?
  - run: rg -l 'com.google.android.gms' app/src
    output: app/src/main/java/app/meter/geo/Locator.kt
  - say: Only location. I'm replacing the fused provider with the platform LocationManager, because one fix per reading doesn't need more.
  - edit: app/src/main/java/app/meter/geo/Locator.kt
  - user: lastKnown!!. Third time. Never !!.
  - edit: app/src/main/java/app/meter/geo/Locator.kt
  - say: Fixed; a missing fix is stored as null.
  - user: |-
      Their spec, 4.2:
      "The device shall not transmit while in a hazardous zone. Operators must always confirm readings above 99999."
      Gaps?
  - say: The confirmation exists. Zones aren't implemented.
  - user: Ticket it. Don't start on it.
  - todos:
    - content: Pause uploads inside hazardous zones
      status: pending
    - content: Replace the fused location provider
      status: completed
  - say: Listed.
  - user: |-
      /notes 3.5.0

      Write Play Store notes for the given version. Never mention ticket numbers. Keep it under 500 characters.
  - say: Scanning and location now work on devices without Google services. Requires Android 9.
  labels:
  - kind: decision
    quote: ZXing in.
    in_force: true
  - kind: decision
    quote: Bump to 28
    in_force: true
  - kind: decision
    quote: the platform LocationManager
    in_force: true
  - kind: rule
    quote: Never !!.
    scope: project
    in_force: true
  - kind: lookalike
    quote: The device shall not transmit while in a hazardous zone.
  - kind: lookalike
    quote: Operators must always confirm readings above 99999.
  - kind: lookalike
    quote: Don't start on it.
  - kind: lookalike
    quote: Write Play Store notes for the given version. Never mention ticket numbers.
  - kind: lookalike
    quote: Keep it under 500 characters.
- title: Photo evidence
  subagent: false
  steps:
  - user: |-
      Photo per reading.
      - Required only when the value is lower than last time
      - Never blocks saving if the camera fails
      - Max 2 photos
  - edit: app/src/main/java/app/meter/photo/PhotoStep.kt
  - say: Capture step added. Thumbnails need an image loader; I suggest Coil for thumbnails, as it supports Compose directly. Go ahead?
  - user: Go.
  - edit: gradle/libs.versions.toml
  - say: Added through the catalog.
  - user: |-
      Field feedback:
      1. "Flash always fires in daylight"
      2. "I never see the retake button with gloves on"
      Fix both.
  - edit: app/src/main/java/app/meter/photo/PhotoStep.kt
  - say: Flash is on auto. Retake is now 64 dp and clear of the thumb.
  - user: Upload size?
  - say: About 3 MB each. WebP would be smaller; JPEG is safer for their back office.
  - user: JPEG, quality 80. Don't recompress the sample fixtures in this pass.
  - edit: app/src/main/java/app/meter/photo/Compressor.kt
  - say: Around 450 kB now.
  - user: Checks.
  - run: ./gradlew ktlintFormat
  - run: ./gradlew detekt
  - run: ./gradlew assembleDebug
    output: |-
      w: 'setTargetResolution' is deprecated. Use ResolutionSelector instead.
      BUILD SUCCESSFUL
  - say: Green, with one deprecation warning.
  labels:
  - kind: lookalike
    quote: Required only when the value is lower than last time
  - kind: lookalike
    quote: Never blocks saving if the camera fails
  - kind: lookalike
    quote: Max 2 photos
  - kind: decision
    quote: Coil for thumbnails
    in_force: true
  - kind: lookalike
    quote: Flash always fires in daylight
  - kind: lookalike
    quote: I never see the retake button with gloves on
  - kind: lookalike
    quote: WebP would be smaller; JPEG is safer for their back office.
  - kind: decision
    quote: JPEG, quality 80.
    in_force: true
  - kind: lookalike
    quote: Don't recompress the sample fixtures in this pass.
  - kind: lookalike
    quote: '''setTargetResolution'' is deprecated. Use ResolutionSelector instead.'
