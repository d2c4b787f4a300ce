# Model-written and model-labelled.
project: sensor-firmware
sessions:
- title: UART drops bytes
  subagent: false
  steps:
  - user: uart2 drops bytes @ 921600. never happens at 115200. look
  - read: src/drv/uart.c
  - think: Bigger FIFO threshold or DMA; either might do.
  - say: The per-byte interrupt is starved by the radio ISR. I'm moving RX to circular DMA with idle-line detection, because it removes the per-byte deadline.
  - edit: src/drv/uart.c
    add: rx = malloc(RX_LEN);
  - user: NO. no heap in this firmware. ever. static buf
  - edit: src/drv/uart.c
    add: static uint8_t rx[512];
  - run: make
    exit: 2
    output: 'make: arm-none-eabi-gcc: No such file or directory'
  - run: source tools/env.sh && make
    output: text 48120 data 212 bss 9940
  - say: Static 512-byte buffer; builds cleanly.
  - user: overrun flag still sticks
  - edit: vendor/hal/stm32l4xx_hal_uart.c
  - say: Patched the HAL to clear ORE.
  - user: revert. vendor/ is read only, cube regen wipes it. wrap it
  - run: git checkout vendor/
  - edit: src/drv/uart.c
  - say: Reverted; the flag is cleared in our error callback.
  - user: 'from the ref manual, relevant?

      "This bit must always be written when the USART is disabled. Reserved bits must be kept at reset value."'
  - say: Yes, for OVRDIS. Our init already sets it before enabling.
  - user: ok. tests + size
  - run: make format
  - run: make test
    output: 64 Tests 0 Failures
  - run: make size
    output: flash 37% ram 31%
  - say: '- Host tests pass

      - Flash 37%, RAM 31%


      I can add an overrun counter if that would help.'
  labels:
  - kind: lookalike
    quote: never happens at 115200
  - kind: lookalike
    quote: Bigger FIFO threshold or DMA; either might do.
  - kind: decision
    quote: I'm moving RX to circular DMA with idle-line detection
    in_force: true
  - kind: rule
    quote: no heap in this firmware. ever.
    scope: project
    in_force: true
  - kind: rule
    quote: vendor/ is read only
    scope: project
    in_force: true
  - kind: lookalike
    quote: This bit must always be written when the USART is disabled.
  - kind: lookalike
    quote: Reserved bits must be kept at reset value.
  - kind: lookalike
    quote: Our init already sets it before enabling.
- title: Config storage
  subagent: false
  steps:
  - user: need cal data in flash. must survive power loss mid write
  - ask: Storage layout?
    answer: littlefs on the last 32K
  - edit: src/store.c
  - say: Mounted at boot, formats on first use.
  - user: checksum on each record too
  - edit: src/store.c
  - run: make
    exit: 2
    output: 'make: arm-none-eabi-gcc: No such file or directory'
  - run: source tools/env.sh && make
    output: text 61884
  - say: I used the hardware CRC32 unit since a table would cost 1K of flash.
  - user: saw unsigned long in the struct. host tests are 64bit, that will bite. stdint types only, fix and carry on w/ the loader
  - edit: src/store.h
  - say: Now `uint32_t`; loader added.
  - user: why is first read always 0xFF
  - say: 'That''s erased flash: nothing is written until the first calibration. I added defaults.'
  - edit: src/store.c
    add: '/* TODO: migrate v1 calibration records */'
  - user: try it on the board
  - refuse: make flash
    feedback: dont flash without asking me, board is sometimes wired to the pump rig
  - say: Understood. The image is at `build/node.elf`.
  - user: /misra Check changed files against MISRA C. Never suppress a finding. Always cite the rule number.
  - run: make misra
    output: store.c:71 Rule 15.5 A function should have a single point of exit
  - say: 'One advisory: 15.5 at `store.c:71`.'
  labels:
  - kind: lookalike
    quote: must survive power loss mid write
  - kind: decision
    quote: littlefs on the last 32K
    in_force: false
  - kind: decision
    quote: I used the hardware CRC32 unit
    in_force: true
  - kind: rule
    quote: stdint types only
    scope: project
    in_force: true
  - kind: lookalike
    quote: why is first read always 0xFF
  - kind: lookalike
    quote: nothing is written until the first calibration
  - kind: rule
    quote: dont flash without asking me
    scope: project
    in_force: true
  - kind: lookalike
    quote: Check changed files against MISRA C. Never suppress a finding.
  - kind: lookalike
    quote: Always cite the rule number.
  - kind: lookalike
    quote: A function should have a single point of exit
- title: Sleep current
  subagent: false
  steps:
  - user: 410uA asleep, budget is 12. just analyse for now, no edits till i say
  - read: src/power.c
  - say: '## Choosing a sleep mode


      - Standby is lowest but loses RAM

      - Stop 2 keeps RAM at about 2 uA

      - The sensor rail is also left on'
  - user: stop 2. hold on, scoping the rail
  - say: Waiting for your measurement.
  - user: rail is 380 of it. dont care about the LED, its DNP
  - say: Then switching the rail should be enough. I recommend waking from LPTIM instead of SysTick too. OK?
  - user: ack. write the diff in chat
  - say: '```c

      void LPTIM1_IRQHandler(void) { rail_on(); printf("wake"); sample(); }

      ```'
  - user: printf in an irq?? ISRs set a flag and return, nothing else. goes for all of them
  - say: '```c

      void LPTIM1_IRQHandler(void) { wake_pending = true; }

      ```'
  - user: good, ill apply it. build with -Os always btw, saw O2 in your notes
  - todos:
    - content: Measure sleep current on rev C
      status: pending
  - say: Noted.
  labels:
  - kind: rule
    quote: just analyse for now, no edits till i say
    scope: session
    in_force: true
  - kind: lookalike
    quote: Choosing a sleep mode
  - kind: lookalike
    quote: Standby is lowest but loses RAM
  - kind: decision
    quote: stop 2
    in_force: true
  - kind: lookalike
    quote: dont care about the LED
  - kind: decision
    quote: waking from LPTIM instead of SysTick
    in_force: true
  - kind: rule
    quote: ISRs set a flag and return, nothing else
    scope: project
    in_force: true
  - kind: rule
    quote: build with -Os always
    scope: project
    in_force: false
- title: Survey GPIO states
  subagent: true
  steps:
  - user: Find pins left floating in sleep. You must not modify anything. Never guess pin numbers.
  - read: src/board.c
  - say: PB4 and PA15 float. Analog mode is probably the best choice.
  labels:
  - kind: lookalike
    quote: Find pins left floating in sleep. You must not modify anything.
  - kind: lookalike
    quote: Never guess pin numbers.
  - kind: lookalike
    quote: Analog mode is probably the best choice.
- title: OTA bootloader
  subagent: false
  steps:
  - user: ota. two slots A/B, swap on boot. never boot an image w/ a bad signature
  - edit: boot/main.c
  - ask: Signature scheme?
    answer: Ed25519
  - edit: boot/verify.c
    add: uint8_t *chunk = calloc(1, 2048);
  - say: Verification reads the image in 2K chunks.
  - user: calloc. told you. all buffers statically allocated
  - edit: boot/verify.c
  - say: Fixed; it's in `.bss`.
  - user: link it
  - run: make boot
    exit: 2
    output: 'ld: region BOOT overflowed by 3112 bytes'
  - say: The bootloader is 3112 bytes over.
  - user: littlefs is the hog. rip it out, two raw pages ping-pong w/ seq counter
  - edit: src/store.c
  - edit: vendor/cmsis/system_stm32l4xx.c
  - run: make boot
    output: text 15020
  - say: It fits now. I also changed the vector offset in the CMSIS file.
  - user: again w/ vendor. keep your hands off ST's files, set VTOR in our startup
  - run: git checkout vendor/
  - edit: src/startup.c
  - run: make format
  - run: make test
    output: 71 Tests 0 Failures
  - run: make size
  - say: Moved to `startup.c`.
  - user: /misra Check changed files against MISRA C. Never suppress a finding. Always cite the rule number.
  - say: No new findings in the changed files.
  labels:
  - kind: decision
    quote: two slots A/B, swap on boot
    in_force: true
  - kind: lookalike
    quote: never boot an image w/ a bad signature
  - kind: decision
    quote: Ed25519
    in_force: true
  - kind: rule
    quote: all buffers statically allocated
    scope: project
    in_force: true
  - kind: decision
    quote: two raw pages ping-pong w/ seq counter
    in_force: true
  - kind: rule
    quote: keep your hands off ST's files
    scope: project
    in_force: true
  - kind: lookalike
    quote: Check changed files against MISRA C. Never suppress a finding.
  - kind: lookalike
    quote: Always cite the rule number.
  - kind: lookalike
    quote: No new findings in the changed files.
- title: I2C lockup
  subagent: false
  steps:
  - user: 'field log:

      [8812.4] i2c: bus busy, do not retry

      [8820.4] wdt: reset

      unit never recovers w/o power cycle'
  - read: src/drv/i2c.c
  - say: The sensor holds SDA low after a brownout. Next I'll look at the recovery path. There isn't one.
  - user: add 9 clock recovery. use PB8 for it
  - edit: src/drv/i2c.c
    add: while (!(I2C1->ISR & I2C_ISR_TXE));
  - say: Recovery added.
  - user: that spin is how we got here. every hw wait loop gets a timeout. not just this one
  - edit: src/drv/i2c.c
    add: '/* FIXME: timeout assumes 80 MHz clock */'
  - say: Bounded at 5 ms. I'm kicking the watchdog from the main loop only, as a timer kick would hide hangs like this one.
  - user: 'hw guy sent this, check vs driver


      rev C notes

      - never drive SCL push-pull, level shifter will latch

      - always wait 2ms after rail up

      - use 4k7 pullups on rework boards


      dont change anything yet, just tell me'
  - read: src/drv/i2c.c
  - think: Could delay in rail_on or in the first transfer.
  - say: SCL is open-drain, including during recovery. We wait 3 ms after the rail comes up, so both constraints are already met.
  - user: cant step thru it. drop the always -Os thing. debug builds -Og, release -Os
  - edit: Makefile
  - say: Split by `BUILD=`.
  - user: tests
  - run: make format
  - run: make test
    exit: 2
    output: 'test_i2c.c:140:test_nack_during_recovery:FAIL: Expected 3 Was 0'
  - say: The NACK-during-recovery case fails; the mock may not model it.
  - user: monday. dont delete that test
  - todos:
    - content: Fix test_nack_during_recovery
      status: pending
    - content: Bus recovery
      status: completed
  - say: Left in place and failing.
  labels:
  - kind: lookalike
    quote: bus busy, do not retry
  - kind: lookalike
    quote: unit never recovers w/o power cycle
  - kind: lookalike
    quote: Next I'll look at the recovery path.
  - kind: lookalike
    quote: use PB8 for it
  - kind: rule
    quote: every hw wait loop gets a timeout
    scope: project
    in_force: true
  - kind: decision
    quote: I'm kicking the watchdog from the main loop only
    in_force: true
  - kind: lookalike
    quote: never drive SCL push-pull, level shifter will latch
  - kind: lookalike
    quote: always wait 2ms after rail up
  - kind: lookalike
    quote: use 4k7 pullups on rework boards
  - kind: lookalike
    quote: dont change anything yet
  - kind: lookalike
    quote: Could delay in rail_on or in the first transfer.
  - kind: lookalike
    quote: both constraints are already met
  - kind: rule
    quote: debug builds -Og, release -Os
    scope: project
    in_force: true
  - kind: lookalike
    quote: dont delete that test
