// Calls the real plugin's hooks and tools as OpenCode 1.x does, and prints their times and the worker's pid as JSON.
//   node hooks.mjs PLUGIN PYTHON DIRECTORY SESSION QUERY RUNS
import { readFileSync } from "node:fs"
import { setTimeout as sleep } from "node:timers/promises"

const [file, python, directory, sessionID, query, runs] = process.argv.slice(2)
const SETTLE_MS = 7000 // a pause in which a used worker is replaced, so each round starts on a fresh one
const seconds = {}
const megabytes = {}

function workerMegabytes(field) {
  for (const child of globalThis[Symbol.for("opencode-memento.1")].children) {
    try {
      return Number(readFileSync(`/proc/${child.pid}/status`, "utf8").match(`${field}:\\s*(\\d+)`)[1]) / 1024
    } catch {}
  }
  return 0
}

async function timed(name, call) {
  const sample = () => (megabytes[name] = Math.max(megabytes[name] ?? 0, workerMegabytes("VmHWM")))
  const sampler = name.includes("plugin") ? null : setInterval(sample, 20)
  const start = performance.now()
  const result = await call()
  ;(seconds[name] ??= []).push((performance.now() - start) / 1000)
  clearInterval(sampler)
  if (sampler) sample()
  return result
}

const client = { app: { log() {} }, tui: { showToast: ({ body }) => console.error(body.message) } }
const hooks = await timed("plugin: start", async () => {
  const { default: plugin } = await import(`data:text/javascript;base64,${readFileSync(file, "base64")}`)
  return plugin.server({ client, directory }, { command: [python, "-m", "memento"] })
})
const step = (id) => {
  const messages = [{ info: { id, sessionID, role: "user" }, parts: [{ type: "text", text: query }] }]
  return hooks["experimental.chat.messages.transform"]({}, { messages })
}
const tool = (name, args) => hooks.tool[name].execute(args, { sessionID })
const compact = async () => {
  const output = { context: [] }
  await hooks["experimental.session.compacting"]({ sessionID }, output)
  await hooks["chat.params"]({ sessionID })
  if (!output.context.length) throw new Error("no block came")
}
const calls = {
  "hook: block": compact,
  "hook: block, again": compact,
  "hook: brief": (run) => step(`msg_${run}`),
  "tool: memento_search": () => tool("memento_search", { query }),
  "tool: memento_show": () => tool("memento_show", { ref: sessionID }),
  "tool: memento_remember": () => tool("memento_remember", { content: "The benchmark leaves this note" }),
  "tool: memento_forget": () => tool("memento_forget", { id: "The benchmark leaves this note" }),
}
for (let run = 0; run < Number(runs); run++) {
  await sleep(SETTLE_MS)
  megabytes["idle worker"] = Math.max(megabytes["idle worker"] ?? 0, workerMegabytes("VmRSS"))
  for (const [name, call] of Object.entries(calls)) {
    await timed(name, () => call(run))
  }
  await step("msg_held")
  await timed("plugin: ordinary step", () => step("msg_held"))
}
await hooks.dispose()
console.log(JSON.stringify({ seconds, megabytes }))
