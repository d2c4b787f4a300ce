"""The same actions, through each generation's own API and tools."""

from concurrent.futures import ThreadPoolExecutor
from urllib.parse import quote

from tests.support.opencode import MODEL, OpenCode, wait_for
from tests.support.scripted_model import call


class OpenCode1(OpenCode):
    generation, shell_tool = 1, "bash"

    def session(self, title="Untitled"):
        return self.api("POST", "/session", {"title": title})["id"]

    def _prompt(self, session, text, model, answer, refuse):
        body = {"model": {"providerID": "scripted", "modelID": model}, "parts": [{"type": "text", "text": text}]}
        with ThreadPoolExecutor() as pool:
            turn = pool.submit(self.api, "POST", f"/session/{session}/message", body)
            if answer:
                asked = wait_for(lambda: self.api("GET", "/question"), "a question")[0]
                self.api("POST", f"/question/{asked['id']}/reply", {"answers": [[answer]]})
            if refuse:
                asked = wait_for(lambda: self.api("GET", "/permission"), "a permission request")[0]
                self.api("POST", f"/permission/{asked['id']}/reply", {"reply": "reject", "message": refuse})
        assert "error" not in turn.result()["info"], turn.result()

    def compact(self, session):
        self.api("POST", f"/session/{session}/summarize", {"providerID": "scripted", "modelID": MODEL})

    def command(self, session, name, arguments=""):
        self.api("POST", f"/session/{session}/command", {"command": name, "arguments": arguments})

    def fork(self, session):
        return self.api("POST", f"/session/{session}/fork", {})["id"]

    def undo(self, session):
        """Revert the last prompt. Its rows stay until the next one."""
        messages = self.api("GET", f"/session/{session}/message")
        prompts = [message["info"]["id"] for message in messages if message["info"]["role"] == "user"]
        self.api("POST", f"/session/{session}/revert", {"messageID": prompts[-1]})

    def open_project(self):
        self.api("GET", "/config")

    def close_project(self):
        self.api("POST", "/instance/dispose")

    def read(self, path):
        return call("read", filePath=str(self.project / path))

    def write(self, path, content):
        return call("write", filePath=str(self.project / path), content=content)

    def edit(self, path, old, new):
        return call("edit", filePath=str(self.project / path), oldString=old, newString=new)

    def patch(self, text):
        return call("apply_patch", patchText=text)

    def subagent(self, description, prompt):
        return call("task", subagent_type="general", description=description, prompt=prompt)


class OpenCode2(OpenCode):
    generation, shell_tool = 2, "shell"

    def session(self, title="Untitled"):
        self.open_project()
        place = {"directory": str(self.project)}
        body = {"title": title, "model": {"providerID": "scripted", "id": MODEL}, "location": place}
        return self.api("POST", "/api/session", body)["data"]["id"]

    def open_project(self):
        path = f"/api/model?location[directory]={quote(str(self.project))}"
        wait_for(lambda: any(m["providerID"] == "scripted" for m in self.api("GET", path)["data"]), "the models")

    def _prompt(self, session, text, model, answer, refuse):
        path = f"/api/session/{session}"
        self.open_project()
        if self.api("GET", path)["data"].get("model", {}).get("id") != model:
            self.api("POST", f"{path}/model", {"model": {"providerID": "scripted", "id": model}})
        self.api("POST", f"{path}/prompt", {"text": text})
        if answer:
            form = wait_for(lambda: self.api("GET", f"{path}/form")["data"], "a question")[0]
            self.api("POST", f"{path}/form/{form['id']}/reply", {"answer": {form["fields"][0]["key"]: answer}})
        if refuse:
            asked = wait_for(lambda: self.api("GET", f"{path}/permission")["data"], "a permission request")[0]
            self.api("POST", f"{path}/permission/{asked['id']}/reply", {"decision": "reject", "message": refuse})
        self._finish(session)

    def _finish(self, session):
        self.api("POST", f"/api/experimental/session/{session}/wait")

    def compact(self, session):
        self.api("POST", f"/api/session/{session}/compact", {})
        self._finish(session)

    def command(self, session, name, arguments=""):
        self.api("POST", f"/api/session/{session}/command", {"name": name, "text": arguments})
        self._finish(session)

    def fork(self, session):
        return self.api("POST", f"/api/session/{session}/fork", {})["data"]["id"]

    def undo(self, session):
        """Revert the last prompt. Its rows stay until the next one."""
        messages = self.api("GET", f"/api/session/{session}/context")["data"]
        prompts = [message["id"] for message in messages if message["type"] == "user"]
        self.api("POST", f"/api/session/{session}/revert/stage", {"messageID": prompts[-1]})

    def close_project(self):
        self.api("DELETE", f"/api/debug/location?location[directory]={quote(str(self.project))}")

    def read(self, path):
        return call("read", path=path)

    def write(self, path, content):
        return call("write", path=path, content=content)

    def edit(self, path, old, new):
        return call("edit", path=path, oldString=old, newString=new)

    def patch(self, text):
        return call("patch", patchText=text)

    def subagent(self, description, prompt):
        return call("subagent", agent="general", description=description, prompt=prompt)


GENERATIONS = {1: OpenCode1, 2: OpenCode2}
