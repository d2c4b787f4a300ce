"""How much history is read. The limits are in rows and bytes, not seconds, so one history gives one result."""

MAX_MESSAGES = 150_000  # of one project, newest sessions first: some 5,000 sessions, which fit the default deadline
MAX_ROW_BYTES = 32_000_000  # a larger row is skipped and counted; pasted screenshots stay well below this
MAX_TEXT_BYTES = 64_000  # of one prompt, reply or output; OpenCode itself cuts tool output at 50 kB
REF_CHARS = 10  # of a message's ref: a collision within the message cap is about one in a hundred projects
