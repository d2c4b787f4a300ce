// opencode-memento: the plugin. `memento install` replaces this file and `memento uninstall` removes it.
//
// It carries text between OpenCode 1.x or 2.x and `memento worker`, which does all the mining.
// Whatever happens to the worker, OpenCode carries on: every wait has a deadline, and no hook throws.
import { spawn } from "node:child_process"
import { parse } from "node:path"

// How to run memento. `memento install` writes its own Python here; the plugin option `command` overrides both.
const COMMAND = ["memento"]

const DEFAULT_SETTINGS = { enabled: true, timeoutMs: 5000, injectAtSessionStart: true, enableVectorSearch: false }
const BRIEF_MS = 2000 // the user is waiting for a first answer
const HELLO_MS = 20_000 // nobody waits for it, and a first start has Python to compile
const TOOL_MS = 15_000 // the agent asked, so a slow answer beats none
const QUEUED_MS = 100 // a shorter wait is just the clock's slack
const SYNC_MS = 600_000 // a sync that is cut short carries on the next time
const SYNC_PAUSE_MS = 60_000
const MAX_REPLY_CHARS = 4_000_000 // hundreds of times any real reply
const MAX_SESSIONS = 200 // a block that is dropped is computed again, from the same history
const REPLACE_ME = 75 // the exit code of a worker that left in a pause, to give its memory back
const MAX_WARNINGS = 50
const LOADED = "loaded; it relies on OpenCode's experimental hooks"

const TOOLS = {
  memento_search: {
    description: "Search this project's earlier sessions and notes. Returns refs for memento_show.",
    args: { query: "Words, an identifier, a path or an error", kind: "One kind of result, or empty for all" },
  },
  memento_show: {
    description: "Open a ref from memento_search or from the session context.",
    args: { ref: 'A ref; empty for the timeline; "notes" to list the notes' },
  },
  memento_remember: {
    description: "Save a lasting fact about this project for later sessions.",
    args: {
      content: "The fact, in one sentence",
      type: "convention, decision, context or preference",
      id: "A note of yours to replace, or empty",
    },
  },
  memento_forget: {
    description: "Delete a note of yours, or hide a recalled item that is wrong.",
    args: { id: "The note's id, or the item's ref or text" },
  },
}
const SLASH_COMMAND = { name: "memento", description: "Show what memento recalls for this session" }
const SHOWN = "The user ran /memento, which showed them the recalled session context. It asks nothing of you."

// ---- Child processes ----

/** What all directories and all copies of this file share in one OpenCode process. */
function shared() {
  return (globalThis[Symbol.for("opencode-memento.1")] ??= (() => {
    const state = { services: new Map(), children: new Set(), served: new WeakSet(), warned: new Set() }
    process.once("exit", () => state.children.forEach(end))
    return state
  })())
}

/** Start memento where no project can shadow its program or modules. Its stdin closes when OpenCode dies. */
function launch([program, ...args], stdout) {
  const { PYTHONPATH, PYTHONHOME, ...env } = process.env
  const cwd = parse(process.execPath).root
  const child = spawn(program, args, { cwd, env, stdio: ["pipe", stdout, "ignore"], windowsHide: true })
  const { children } = shared()
  children.add(child)
  for (const ending of ["close", "error"]) child.on(ending, () => children.delete(child))
  child.stdin?.on("error", () => {}) // "close" or "error" tells of the same death
  child.unref()
  return child
}

function end(child) {
  child?.stdin?.destroy() // tells the child's own children too
  child?.kill("SIGKILL")
}

/** Make a command that does not read its stdin end when that closes. Windows ends a process's children by itself. */
function tethered(command) {
  if (process.platform === "win32") return command
  return ["/bin/sh", "-c", 'exec 3<&0; (read _ <&3; kill -9 $$) & exec "$@"', "sh", ...command]
}

/** Sends requests to one worker, one at a time. A failure of the worker becomes the reply `{fault, late?}`. */
class Worker {
  queue = [] // the worker has the first
  child = null
  sent = 0

  constructor(command, replace) {
    this.command = command
    this.replace = replace
  }

  ask(body, deadlineMs) {
    return new Promise((resolve) => {
      const request = { body: { id: ++this.sent, ...body }, resolve }
      request.timer = setTimeout(() => this.expire(request, deadlineMs), deadlineMs)
      if (this.queue.push(request) === 1) this.send()
    })
  }

  send() {
    if (!this.queue.length) return
    try {
      this.child ??= this.start()
      this.queue[0].sentAt ??= Date.now()
      this.child.stdin.write(`${JSON.stringify(this.queue[0].body)}\n`)
    } catch (error) {
      this.fail(`could not be started (${error.message})`)
    }
  }

  start() {
    const child = launch([...this.command, "worker"], "pipe")
    const whileOurs = (handle) => (value) => this.child === child && handle(value)
    let unread = ""
    const read = (chunk) => {
      const lines = (unread + chunk).split("\n")
      unread = lines.pop()
      lines.forEach(whileOurs((line) => this.receive(line)))
      if (unread.length > MAX_REPLY_CHARS) this.fail("printed something that is not a reply")
    }
    child.on("error", whileOurs((error) => this.fail(`could not be started (${error.message})`)))
    child.on("close", whileOurs((code) => this.closed(code)))
    child.stdout.setEncoding("utf8").on("data", whileOurs(read))
    return child
  }

  receive(line) {
    let reply
    try {
      reply = JSON.parse(line)
    } catch {}
    if (!this.queue.length || reply?.id !== this.queue[0].body.id) {
      return this.fail("printed something that is not a reply")
    }
    this.finish(reply)
  }

  closed(code) {
    const request = this.queue[0]
    if (code === REPLACE_ME && !request) {
      this.child = null
      return this.replace()
    }
    if (![0, REPLACE_ME].includes(code) || !request || request.resent) return this.fail("stopped without answering")
    // It left for lack of work just as this request was on its way.
    request.resent = true
    this.child = null
    this.send()
  }

  expire(request, deadlineMs) {
    const reply = { fault: `did not answer in ${deadlineMs} ms`, late: true }
    const [current] = this.queue
    if (request !== current) {
      this.queue.splice(this.queue.indexOf(request), 1)
      request.resolve(reply)
      // Real work has its own deadline. A greeting takes no time, so a worker that is still at one is stuck.
      if (current.body.op !== "hello") return
    } else if (request.sentAt + deadlineMs - Date.now() > QUEUED_MS) {
      // It spent its time in the queue, which is no sign that the worker is stuck.
      request.timer = setTimeout(() => this.expire(request, deadlineMs), request.sentAt + deadlineMs - Date.now())
      return request.resolve(reply)
    }
    this.kill()
    this.finish(reply)
  }

  fail(fault) {
    this.kill()
    this.finish({ fault })
  }

  finish(reply) {
    const request = this.queue.shift()
    clearTimeout(request?.timer)
    request?.resolve(reply)
    this.send()
  }

  kill() {
    end(this.child)
    this.child = null
  }

  stop() {
    this.kill()
    for (const request of this.queue.splice(0)) {
      clearTimeout(request.timer)
      request.resolve({})
    }
  }
}

/** Runs `memento vectors sync` for one project at a time, with a pause between runs. */
class VectorSync {
  due = new Set()
  child = null
  timer = null // set while a sync runs, and during the pause after it

  constructor(command) {
    this.command = command
  }

  request(directory) {
    this.due.add(directory)
    if (!this.timer) this.next()
  }

  next() {
    const [directory] = this.due
    this.timer = null
    if (!this.due.delete(directory)) return
    try {
      const child = launch(tethered([...this.command, "vectors", "sync", "--project", directory, "--quiet"]), "ignore")
      for (const ending of ["exit", "error"]) child.on(ending, () => this.child === child && this.pause())
      this.child = child
      this.timer = setTimeout(() => this.pause(), SYNC_MS).unref()
    } catch {
      this.pause() // the worker, which is the same program, has warned
    }
  }

  pause() {
    this.stop()
    this.timer = setTimeout(() => this.next(), SYNC_PAUSE_MS).unref()
  }

  stop() {
    clearTimeout(this.timer)
    end(this.child)
    this.child = null
  }
}

// ---- What both generations of OpenCode do ----

/** memento for one directory. */
class Memory {
  settings = DEFAULT_SETTINGS
  held = new Map() // session -> {message, text: a promise}, the least recently used first
  late = new Set() // sessions whose block missed its deadline at their latest compaction
  greeting = null

  constructor(directory, options, report) {
    this.directory = directory
    this.report = report
    this.command = Array.isArray(options?.command) && options.command.length ? options.command : COMMAND
    // Never rejects, and is over by the time that a person has typed a prompt.
    this.ready = Promise.race([this.greet(), new Promise((resolve) => setTimeout(resolve, BRIEF_MS).unref())])
  }

  /** The processes of this command, which live while any directory uses them. */
  get service() {
    const { services } = shared()
    const key = JSON.stringify(this.command)
    if (!services.has(key)) {
      const users = new Set()
      const worker = new Worker(this.command, () => [...users][0]?.greet())
      services.set(key, { worker, sync: new VectorSync(this.command), users })
    }
    services.get(key).users.add(this)
    return services.get(key)
  }

  dispose() {
    this.settings = { ...this.settings, enabled: false }
    const { worker, sync, users } = this.service
    users.delete(this)
    if (users.size) return
    worker.stop()
    sync.stop()
    shared().services.delete(JSON.stringify(this.command))
  }

  warn(message, key = message) {
    const { warned } = shared()
    if (warned.has(key) || warned.size >= MAX_WARNINGS) return
    warned.add(key)
    this.report(message)
  }

  /** A hook that cannot throw, and that does nothing while memento is switched off. */
  guard(hook) {
    return async (...args) => {
      try {
        if (this.settings.enabled) await hook(...args)
      } catch (error) {
        this.warn(`a hook failed (${error?.message}); this OpenCode may need a newer memento`, "hook")
      }
    }
  }

  async ask(body, deadlineMs) {
    if (!this.settings.enabled) return {}
    const reply = await this.service.worker.ask({ directory: this.directory, ...body }, deadlineMs)
    if (reply.fault) {
      this.warn(`the worker ${reply.fault}, so OpenCode carries on without it; run \`memento doctor\``, "fault")
    }
    // A tool's error is for the agent that called it.
    const warnings = [reply.warnings, body.op === "tool" ? [] : reply.error].flat()
    for (const warning of warnings) if (typeof warning === "string") this.warn(warning)
    return reply
  }

  /** Read the options again, and have the worker started before it is needed. */
  greet() {
    return (this.greeting ??= this.ask({ op: "hello" }, HELLO_MS).then(({ result }) => {
      this.greeting = null
      if (!this.settings.enabled) return
      this.settings = { ...this.settings, ...result }
      if (!this.settings.enabled) this.dispose()
    }))
  }

  async prompted() {
    this.greet()
    await this.ready
  }

  idle() {
    if (this.settings.enabled && this.settings.enableVectorSearch) this.service.sync.request(this.directory)
  }

  async forSummariser(session) {
    await this.ready
    const reply = await this.ask({ op: "block", session, compacting: true }, this.settings.timeoutMs)
    this.held.delete(session)
    this.late.delete(session)
    if (reply.late) this.late.add(session)
    this.idle()
    return textOf(reply)
  }

  /**
   * The text for the first message in context. It is computed once for that message, even if that fails, so every
   * step sends the same prefix. `describe` gives the message as `{until, compacted, prompt}`.
   */
  forAgent(session, message, describe) {
    let entry = this.held.get(session)
    if (!entry || entry.message !== message) entry = { message, text: this.compute(session, describe) }
    this.held.delete(session)
    this.held.set(session, entry)
    if (this.held.size > MAX_SESSIONS) this.held.delete(this.held.keys().next().value)
    return entry.text
  }

  async compute(session, describe) {
    if (this.late.delete(session)) return "" // the same request would make the user wait again
    await this.ready
    const { until, compacted, prompt } = await describe()
    if (compacted) return textOf(await this.ask({ op: "block", session, until }, this.settings.timeoutMs))
    if (!until || !this.settings.injectAtSessionStart) return ""
    return textOf(await this.ask({ op: "brief", session, until, prompt }, BRIEF_MS))
  }

  async forUser(session) {
    await this.ready
    const held = await this.held.get(session)?.text.catch(() => "")
    if (held) return held
    const reply = await this.ask({ op: "block", session }, this.settings.timeoutMs)
    return textOf(reply) || this.excuse(reply) || "memento has nothing to recall for this session yet."
  }

  async runTool(name, args, session) {
    const reply = await this.ask({ op: "tool", session, name, args }, Math.max(TOOL_MS, this.settings.timeoutMs))
    if (reply.result?.refresh) this.held.delete(session)
    return this.excuse(reply) || textOf(reply)
  }

  excuse({ fault, error }) {
    if (!this.settings.enabled) return "memento is switched off."
    return fault ? `memento's worker ${fault}.` : error && `Error: ${error}`
  }
}

function textOf(reply) {
  return typeof reply.result?.text === "string" ? reply.result.text : ""
}

function mapValues(object, change) {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]))
}

function properties(tool) {
  return mapValues(tool.args, (description) => ({ type: "string", description }))
}

// ---- OpenCode 1.x ----

/** @type {import("@opencode-ai/plugin").Plugin} */
async function server({ client, directory }, options) {
  // Each copy of this file is called with the directory's one client. OpenCode 2 refuses a second copy by itself.
  if (shared().served.has(client)) return {}
  shared().served.add(client)

  // Never awaited: OpenCode answers only once its plugins are loaded. A toast waits until there is a screen for it.
  let seen
  const onScreen = new Promise((resolve) => (seen = resolve))
  const tell = (send, when) => void Promise.resolve(when).then(send).catch(() => {})
  const log = (level, text) =>
    tell(() => client.app.log({ body: { service: "memento", level, message: `memento: ${text}` } }))
  const memory = new Memory(directory, options, (message) => {
    log("warn", message)
    tell(() => client.tui.showToast({ body: { title: "memento", message, variant: "warning" } }), onScreen)
  })
  log("info", LOADED)

  const summarising = new Set()
  const tools = mapValues(TOOLS, (tool, name) => ({
    description: tool.description,
    args: properties(tool),
    execute: (args, { sessionID }) => memory.runTool(name, args, sessionID),
  }))
  let ownsCommand = false

  return {
    // OpenCode reads this at the first step, when `prompted` has waited for the options.
    get tool() {
      return memory.settings.enabled ? tools : {}
    },
    config: memory.guard((config) => {
      ownsCommand = !config.command?.[SLASH_COMMAND.name]
      const command = { description: SLASH_COMMAND.description, template: SHOWN }
      if (ownsCommand) config.command = { ...config.command, [SLASH_COMMAND.name]: command }
    }),
    async "command.execute.before"({ command, sessionID }, { parts }) {
      if (!ownsCommand || command !== SLASH_COMMAND.name) return
      // The template has been expanded by now. The user sees the ignored part, and the model the synthetic one.
      const shown = { type: "text", text: await memory.forUser(sessionID), ignored: true }
      parts.splice(0, parts.length, shown, { type: "text", text: `${SHOWN} Reply "Shown above."`, synthetic: true })
    },
    "chat.message": memory.guard(() => {
      seen()
      return memory.prompted()
    }),
    "experimental.session.compacting": memory.guard(async ({ sessionID }, output) => {
      const text = await memory.forSummariser(sessionID)
      if (text) output.context.push(text)
      summarising.add(sessionID)
    }),
    // The summariser's input may be empty, and then its transform below does not name the session.
    "chat.params": memory.guard(({ sessionID }) => summarising.delete(sessionID)),
    "experimental.chat.messages.transform": memory.guard(async (_, { messages }) => {
      if (!messages.length) return
      const { info, parts } = messages[0]
      const { id, sessionID } = info
      if (summarising.delete(sessionID) || info.role !== "user") return
      const text = await memory.forAgent(sessionID, id, () => ({
        until: id,
        compacted: parts.some((part) => part.type === "compaction"),
        prompt: parts.flatMap((p) => (p.type === "text" && !p.synthetic && !p.ignored ? [p.text] : [])).join("\n"),
      }))
      const part = { id: `prt_memento_${id}`, sessionID, messageID: id, type: "text", text, synthetic: true }
      if (text) messages[0] = { info, parts: [...parts, part] }
    }),
    event: memory.guard(({ event }) => event.type === "session.idle" && memory.idle()),
    dispose: async () => memory.dispose(),
  }
}

// ---- OpenCode 2.x ----

/** @param {import("@opencode/plugin").Plugin.Context} ctx */
async function setup(ctx) {
  if (!ctx.session?.hook) return // OpenCode 1 calls this too

  const log = (text) => console.error(`memento: ${text}`) // a 2.x server plugin has no log but stderr
  const memory = new Memory(ctx.location.directory, ctx.options, log)
  log(LOADED)

  // The stored rows say what the first message is, whatever form a provider's own compaction gives it.
  const describe = async (sessionID) => {
    const rows = await ctx.session.context({ sessionID })
    const compaction = rows.findLast((row) => row.type === "compaction" && row.status === "completed")
    const prompt = rows.find((row) => row.type === "user")
    return { until: (compaction ?? prompt)?.id, compacted: Boolean(compaction), prompt: prompt?.text }
  }
  const addToFirstMessage = memory.guard(async ({ sessionID, messages }) => {
    const index = messages.findIndex((message) => message.role === "user")
    const first = messages[index]
    const text = first && (await memory.forAgent(sessionID, first.id, () => describe(sessionID)))
    if (text) messages[index] = { ...first, content: [...first.content, { type: "text", text }] }
  })
  const addForSummariser = memory.guard(async ({ sessionID, messages }) => {
    const text = await memory.forSummariser(sessionID)
    if (text) messages.push({ role: "user", content: [{ type: "text", text }] })
  })
  const hidingToolsWhenOff = (hook) => async (request) => {
    await hook(request)
    if (!memory.settings.enabled) for (const name in TOOLS) delete request.tools?.[name]
  }
  const show = async ({ sessionID }) => {
    // The user sees the description and the model, at the next prompt, the text.
    await ctx.session.synthetic({ sessionID, text: SHOWN, description: await memory.forUser(sessionID), resume: false })
  }
  const addTools = (editor) => {
    for (const [name, tool] of Object.entries(TOOLS)) {
      editor.add({
        name,
        description: tool.description,
        input: { type: "object", properties: properties(tool) },
        options: { codemode: false },
        execute: async (args, { sessionID }) => ({ content: await memory.runTool(name, args, sessionID) }),
      })
    }
  }

  const registrations = [
    () => ctx.session.hook("context", hidingToolsWhenOff(addToFirstMessage)),
    () => ctx.session.hook("compaction", hidingToolsWhenOff(addForSummariser)),
    () => ctx.session.hook("prompt", memory.guard(() => memory.prompted())),
    () => ctx.session.hook("experimental.idle", memory.guard(() => memory.idle())),
    () => ctx.tool.transform(addTools),
    () => ctx.command.transform((editor) => editor.add({ ...SLASH_COMMAND, execute: show })),
  ]
  // One that a later OpenCode refuses costs only itself.
  await Promise.all(registrations.map((register) => memory.guard(register)()))
  return () => memory.dispose()
}

export default { id: "opencode-memento", server, setup }
