"""What counts as a secret: the table behind `memento.redact`.

The patterns are Rust regexes, which have no look-around: a rule names its look-alikes in `unless` instead.
They are compiled in ASCII mode, which is many times quicker; `(?u:…)` marks the parts that need more.
A counted repeat that can start at any word multiplies the matcher's states: run benchmarks/redaction.py after a change.
"""

from typing import NamedTuple


class Rule(NamedTuple):
    """`label`, `secret` and `after` match in a row; only `secret` is replaced. No part may hold a capture group."""

    secret: str = ""  # Without one, the rule only spares.
    label: str = ""
    after: str = ""
    unless: str = ""  # Tried first, where the secret would start; what it matches stays.
    or_quoted: bool = False  # Whatever stands in quotes after the label is a secret too.


def _any(*patterns: str) -> str:
    return f"(?:{'|'.join(patterns)})"


def _words(words: str) -> str:
    return f"(?i:{'|'.join(words.split())})"


# Each quote, and what it can hold. The last is a string inside a string.
QUOTED = {'"': r'(?u:[^"\\\n]|\\.)+', "'": r"(?u:[^'\n])+", "`": r"(?u:[^` \n])+", r'\\"': r'(?u:[^"\\\n])+'}

# Values.
_QUOTE = r"""(?:\\?["'`])"""
_CHAR = r"""(?u:[!-~¡-ӿ--["'`\\]])"""
_EDGE = r"""(?u:[!-~¡-ӿ--["'`\\,;&|<>(){}\[\]]])"""  # A bare value leaves the punctuation around it alone.
_WORD = rf"{_EDGE}(?:{_CHAR}*{_EDGE})?"
_VALUE = rf"{_QUOTE}?[({{]?{_WORD}(?:'\w(?:{_WORD})?)?"  # Also with a quote that never closes, or an apostrophe.
_OPAQUE = r"[\w+/~-][\w+/~.%|:-]{4,}[\w+/~-]=*"
_MIXED = r"""(?:[A-Za-z][\w+/-]*[0-9@#$%^+]|[A-Za-z]+[!*&]\w|\d{4}|\d+[A-Za-z]\w{4})(?:[!-~--["'`\\]]*[\w!#$%*=])?"""
_COLOUR = r"\x1b\[[\d;]*m"
_START = rf"{_COLOUR}|\\[nrt]|\b"  # Escapes end in a letter, which hides the start of the next word.
_END = r"""(?:[\s"'`\\,;)\]}\x1b]|[.:!?](?:\s|$)|$)"""

# Look-alikes of a value.
_REFERENCE = _any(
    rf"\$(?:[{{(]|env:|(?:[A-Z_][A-Z_0-9]*|[a-z][A-Za-z_]*|\d)(?:&|{_END}))",
    r"\{\{|\{(?:env:|file:|[\w.]+[\[(]|[A-Za-z_.]+\})|<[\w -]+>|%(?:\w+%|s\b|\()",
    r"\[redacted\]|\*\*\*|[a-z_-]*\.\.\.|xxxx|XXXX|(?i:your)[_ -]",
    r"(?:process|import\.meta)\.env|os\.(?:environ|getenv)|env[:(.]",
    r"~/|\.\.?/|/[a-z]{3,}/|[A-Z]:\\|https?://",
)
_CONSTANT = _words("true false null none nil undefined yes no on off 0 1")
_TYPE = _words("str string int number bool boolean bytes text varchar any unknown optional secretstr")
_PLAIN = _words(  # Words that carry a sentence on, where a value could have stood.
    "a an the this that it is in to for of and or if not as at be by from with must should will can use new await "
    "required missing invalid valid wrong incorrect correct expired empty set read write "
    "too please when failed passed"
)
_ALGORITHM = r"(?i:base|sha|utf|md|aes|argon|pbkdf|oauth|u?int|[ehr]s|v)-?\d{1,3}(?:id)?\b"
_NOT_MIXED = rf"{_ALGORITHM}|[a-z]\d+[a-z]?\b|[a-z][\w-]*[/.][\w/.-]*\.[a-z]{{1,4}}\b"  # sha256, k8s, a file
_CODE = _any(
    rf"[A-Za-z_]+(?:(?:\??\.|::|->)[A-Za-z_]+)+(?:[(\[]|{_END})",  # settings.db.password
    r"""[A-Za-z_]+(?:[(\[<](?:["'){\s]|[\w.]+[,(\[)\]>]+(?:["';\s]|$))|,?[)}]+(?:[,;:\s]|$)|[,;]\r?\n)""",  # f(x), x)
    rf"(?:[a-z]\w*(?:_key|_token|_secret|_password|Key|Token|Secret|Password)|password|token|secret|apiKey){_END}",
    r"[A-Z_]*(?:KEY|TOKEN|SECRET|PASSWORD)\b|[&*\[\]]+(?:str|string|byte)\b",
)
_NO_VALUE = rf"{_QUOTE}?{_REFERENCE}|{_QUOTE}(?:[,;)\s]|$)|{_any(_CONSTANT, _TYPE, _PLAIN)}{_END}"
_NAME = rf"(?:[A-Za-z][a-z]*|[A-Z]+)(?:[A-Z][a-z]+|[_./:|-]+(?:[A-Za-z][a-z]*|[A-Z]+|v?\d))*(?:[(\[<&]|=\s|/?{_END})"

# Labels. A name matches by its end, so `DB_PASSWORD` and `dbPassword` need no entry, and `max_tokens` has none.
_PASSWORD = r"(?i:pass(?:wor[dt]|wd|phrase|code)|\bsenha)|[Cc]ontrase(?u:ñ)a|[Mm]ot de passe"
_PASSWORD += r"|(?u:[Пп]ароль|密码|密碼|口令|パスワード|비밀번호)"
_KEY = r"(?i:(?:api|access|secret|private|signing|encryption|master|account|license|auth|client)[_ -]?key)"
_STAGE = r"(?i:[_-](?:\d|prod|dev|test|live|base|data))?"
_IS = rf"(?:: ?(?:str|string|&str) ?=|{_QUOTE}?\]?[ \t]*(?::=|=>|=|:|(?u:：)))[ \t]*(?:{_COLOUR})?"
_ARGS = r"(?:(?: |\\\n)+[!-~--[|;&]]+)*?(?: |\\\n)+"  # Up to a flag of the same command.
_USER = rf"{_QUOTE}?[\w.@\[\]-]+{_QUOTE}?"
_READS_PASSWORD = rf"{_QUOTE}? ?\| ?(?:sudo -S|[\w ./:@\[\]-]+--(?:password-stdin|with-token))"

# Private keys.
_PEM = r"[A-Z0-9 ]*PRIVATE KEY(?: BLOCK)?-----"
_PEM_BREAK = r"""(?:["', \r]*(?:\n|\\+[nr])["' \t>+-]*(?:\d+[:|\t] ?)?)+"""  # Also escaped, in a diff or numbered.
_BASE64 = r"[A-Za-z0-9+/]"

# Blocks, which may hold anything, so they go first.
_BLOCKS = (
    Rule(r"(?i:<private>)(?su:.*?)(?:(?i:</private>)|$)"),
    Rule(rf"-----BEGIN {_PEM}(?u:[^-]|-{{1,4}}[^-])*-*-----END {_PEM}"),
    # A private key without its last line.
    Rule(
        rf"-----BEGIN {_PEM}(?:(?:{_PEM_BREAK}| )(?:[\w-]+: [\w,.-]+|{_BASE64}{{16,}}=*))+"
        rf"(?:{_PEM_BREAK}{_BASE64}+(?:=+|(?m:$)))?"
    ),
)

# Secrets known by their shape.
_SHAPES = (
    # A private key without its first line.
    Rule(rf"(?:{_BASE64}+=*{_PEM_BREAK})+-*-----END {_PEM}"),
    Rule(r"eyJ[\w-]{8,}\.[\w-]*\.[\w.-]*[\w-]"),  # JWT, JWE
    # Vendors whose prefix is no word, so that any long tail will do.
    Rule(
        label=_START,
        secret=_any(
            r"gh[pousr]_|github_pat_|gl(?:pat|rt|dt|ptt)-|ATATT|ATBB",  # GitHub, GitLab, Atlassian
            r"sk-(?:ant|proj|or|svcacct|admin|lf)-|AIza|ya29\.|GOCSPX-",  # model providers, Google
            r"xox[a-z]-|xapp-|xkeysib-|SG\.[\w-]{8,}\.|\d+:AA[E-H]",  # Slack, Brevo, SendGrid, Telegram
            r"[sr]k_(?:live|test)_|whsec_|shp(?:at|ss|ca|pa)_|sq0(?:atp|csp)-",  # Stripe, Shopify, Square
            r"pypi-Ag|dckr_pat_|do[opr]_v1_|hv[sb]\.|dp\.(?:st|pt)\.|tskey-",  # registries, clouds, vaults
            r"lin_api_|sntry[su]_|glsa_|PMAK-|NRAK-|figd_|sb_secret_|pscale_|lsv2_|AGE-SECRET-KEY-",
        )
        + r"[\w-]{12,}(?:\.[\w-]{12,})*=*",
    ),
    # Vendors whose prefix could start a name, so that the tail must be one unbroken run.
    Rule(
        label=_START,
        secret=r"(?:sk[-_]|(?:hf|npm|gsk|r8|sbp|ntn|secret|nfp|rubygems)_|(?:xai|pplx|tvly)-|dapi)"
        r"[A-Za-z0-9]{20,}[\w-]*",
    ),
    Rule(r"A[KS]IA[A-Z0-9]{16}\b"),  # AWS key id
    Rule(r"\b[MNO][DTjz][A-Za-z0-9]{21,}\.[\w-]{6}\.[\w-]{26,}"),  # Discord bot
    # Webhooks, whose address is the credential.
    Rule(
        label=r"hooks\.slack\.com/[a-z]+/|discord(?:app)?\.com/api/webhooks/|\.office\.com/webhook\w*/"
        r"|hooks\.zapier\.com/hooks/|api\.telegram\.org/bot",
        secret=r"[\w/@:-]{8,}",
    ),
    # URLs with a password, or with a token for a user. Any other user of a URL is no e-mail address.
    Rule(
        label=r"://[\w.%+~@-]*:",
        secret=r"""[!-~--["'`@]]+(?:@[!-~--["'`@/,]]+)*""",
        after="@",
        unless=r"\d+[/?#,\\)\]]|(?:\$\{?[A-Za-z_]+\}?|\{+\w+\}+|<\w+>|\*+)@|[\w.-]+/[\w/.-]*\.git\b",
    ),
    Rule(label="://", secret=r"[\w-]+", after="@", unless=r"[A-Za-z._-]+\d?(?:-[a-z]+)?@"),
    # E-mail addresses, but not remotes, logins, decorators, versions or scaled images.
    Rule(
        label=_START,
        secret=r"(?u:[a-zA-Z0-9_.%+À-ž-]+@[A-Za-z0-9À-ž-]+)(?:\.[A-Za-z0-9-]+)*\.[A-Za-z]{2,}\b",
        unless=_any(
            r"git@|ssh(?: -\w(?: [\w./~-]+)?)* [\w.-]+@|[\w.+-]+@[\w.-]+:(?:[~/]|[\w.-]+/)",
            r"[+-]?@[a-z]+\.|[\w.+-]+@(?:v?\d+\.[\dx]|\dx\.|[\w.-]+\.(?:service|socket|timer|js|ts|json|patch)\b)",
        ),
    ),
    # Cards, by issuer prefix. Timestamps start with 1; fractions, labelled ids and rows of sizes are passed over.
    Rule(
        _any(
            r"\b(?:4\d{3}|5[1-5]\d\d|2[2-7]\d\d|6011|6[25]\d\d|35\d\d)(?:\d{12}|(?: \d{4}){3}|(?:-\d{4}){3})\b",
            r"\b3[47]\d\d(?:\d{11}|[ -]\d{6}[ -]\d{5})\b",
        ),
        unless=r"""(?:\d\.|[/-]|(?:\bid|_id|Id|ID|seed)["']?[:= ]+["']?)\d{15}|\b4096 (?:1024|2048|4096|8192)""",
    ),
)

# Secrets known by the name in front of them.
_LABELLED = (
    # Headers. After a scheme even a plain word is a credential.
    Rule(
        label=rf"(?i:authorization){_IS}{_QUOTE}?(?i:bearer|basic|token|bot|apikey|negotiate) +",
        secret=_OPAQUE,
        unless=rf"{_REFERENCE}|(?:header|scheme|auth[a-z]*|[A-Z_]*(?:KEY|TOKEN))\b",
    ),
    Rule(
        label=rf"(?i:authorization){_IS}{_QUOTE}?|\b[Bb]earer +",
        secret=_OPAQUE,
        unless=rf"{_REFERENCE}|{_NAME}",
    ),
    Rule(
        label=rf"(?:(?i:cookie){_QUOTE}?: *|--cookie |curl -b ){_QUOTE}?[\w.-]+=",
        secret=rf"{_WORD}(?:; {_WORD})*",
        unless=r"\$",
    ),
    # Query and connection strings, where `&` or `;` ends the value; signed URLs.
    Rule(
        label=r"[?&;](?i:(?:client_?)?secret|password|pwd|api_?key|accountkey)=",
        secret=r"""[!-~--["'`\\;&{<$\[]][!-~--["'`\\;&]]*""",
    ),
    Rule(
        label=r"[?&](?i:(?:x-amz-|x-goog-)?(?:signature|credential)|sig|key|code|jwt|\w*_token)=",
        secret=r"[\w%+/.~-]{12,}=*",
        unless=_NAME,
    ),
    # Environment variables and long flags: whatever follows is the value.
    Rule(
        label=rf"(?:PASSWORD|PASSWD|_PASS|_PWD|_PW|SECRET|TOKEN|API_?KEY){_STAGE}="
        r"|--(?:[a-z]+-)*(?:pass(?:word|wd|phrase)?|secret|token|api-?key|(?:access|secret)-key)(?:=| +)",
        secret=_VALUE,
        or_quoted=True,
        unless=rf"{_NO_VALUE}|--?[a-z]+\b|(?:flag|option|[A-Z_]*(?:KEY|TOKEN|SECRET|PASSWORD)){_END}",
    ),
    # Messages about a key or a secret: "invalid API key: check your settings", "missing secret: DATABASE_URL".
    Rule(label=rf"(?:{_KEY}|\b[Ss]ecret)`?: ", unless=r"[A-Z]?[a-z]+ \b|[A-Z]+(?:_[A-Z]+)+\b"),
    # Passwords and secret keys in code and configuration: any value that is not code.
    Rule(
        label=rf"(?:{_PASSWORD}|{_KEY}|(?i:secret|_pwd|_pass|(?:access|auth|api|refresh|bot)[_-]?token)){_STAGE}{_IS}",
        secret=_VALUE,
        or_quoted=True,
        unless=rf"{_NO_VALUE}|{_CODE}|[-+*#?!/=:]+\s|:[a-z]",
    ),
    # A name and its value as two arguments, or as two fields.
    Rule(
        label=rf"(?:PASSWORD|SECRET|TOKEN|API_KEY)(?:{_QUOTE}?\s+value: |{_QUOTE}, ?{_QUOTE})",
        secret=_VALUE,
        unless=rf"{_NO_VALUE}|[A-Z_]+\b",
    ),
    Rule(label=r"\b(?:pass|pwd?) ?[:=] ?", or_quoted=True, unless=_NO_VALUE),
    # Names that have harmless meanings too: only a value that is more than words.
    Rule(
        label=rf"(?:(?i:token|\bauth|_auth|credentials?|\bpwd?|jsessionid|_pat|\botp)|\bpass|_KEY)"
        rf"{_STAGE}{_IS}{_QUOTE}?",
        secret=_OPAQUE,
        unless=rf"{_REFERENCE}|{_ALGORITHM}|{_NAME}|[\w.]+\(|\d+[.:-]\d+\b",
    ),
    Rule(label=r"<(?i:password|secret|token|apikey)>", secret=r"[!-~--[<]]+", after="</", unless=r"\$"),
    # Prose. A value is quoted, or holds a digit or a symbol, so "the token is expired" stays.
    Rule(
        label=rf"(?:{_PASSWORD}|{_KEY}|(?i:token|secret)|(?u:密钥|令牌|トークン|[Тт]окен))"
        r"(?:(?: (?:for|of|to|d[eoa]l?|(?u:für|от|для))(?: (?u:[a-zA-Z0-9_.À-ӿ-])+){1,3}?)?"
        r"(?::| (?:is|was|to|es|ist|lautet|est|(?u:é|это|—))(?: now)?:?) | ?(?u:是|为|為|は|는)[: ]*)",
        secret=_MIXED,
        or_quoted=True,
        unless=rf"{_NO_VALUE}|{_QUOTE}?{_NOT_MIXED}|{_QUOTE}{_CONSTANT}{_QUOTE}",
    ),
    Rule(label=rf"(?:{_PASSWORD}) {_QUOTE}?", secret=_MIXED, unless=_NOT_MIXED),
    # A user and a password, as a pair. Only a value that is more than a word, so "login with Google / GitHub" stays.
    Rule(
        label=r"(?:[Ll]og(?:ged)?[ -]?[io]n|[Ss]ign(?:ed)?[ -]?in|[Cc]red(?:ential)?s)"
        r"(?: (?:to|for|at) [\w.-]+(?: [a-z]+)??)?"
        rf"(?:(?::| (?:with|as|using|is|are):?) {_USER}(?: ?/ ?|:)| {_USER} / | as {_USER} (?:and|with) ){_QUOTE}?",
        secret=_MIXED,
        unless=rf"{_REFERENCE}|{_NOT_MIXED}|(?i:oauth|auth0|[a-z]+365)|\d+\b",
    ),
    # After a vaguer word, only a long unbroken run.
    Rule(
        label=rf"(?:(?i:token|secret)|{_KEY}|_KEY|(?:[Mm]y|[Oo]ur|this|new) key(?: is|:)?) {_QUOTE}?",
        secret=r"[A-Za-z0-9]{16,}[\w+/=-]*",
        unless=r"[A-Za-z]{16,}(?:_|\b)",
    ),
    # A plain word that ends "the password is …", unless it reads as a state.
    Rule(
        label=r"[Pp]ass(?:word|phrase) is:? ",
        secret=r"[A-Za-z]{5,}",
        after=r"[.,]\s| and |\.?(?:\r?\n|$)",
        unless=rf"{_NO_VALUE}|(?:[a-z]+(?:ed|ing|ly|ble|ive|ent|ory|ary|nal|ure|own|ten|den|ken|ong)|short|blank"
        r"|secret|right|there|public|stale|unset|unique|random|plain(?:text)?)\b",
    ),
    # Phone numbers, which only their label tells from other numbers.
    Rule(
        label=r"(?:\b(?:[Pp]hone|[Tt]elephone|[Tt]el|[Ff]ax|[Ww]hats[Aa]pp|[Tt]elefone?|[Cc]elular"
        r"|(?:[Cc]all|[Tt]ext|[Rr]ing|[Rr]each) (?:me|us|him|her|them)"
        r"(?: at| on)?(?: my)?(?: mobile| cell)?(?: at| on)?)"
        r"|\b(?:[Mm]y|[Hh]is|[Hh]er) (?:mobile|cell|number)"
        r"|_phone|[a-z]{2}Phone|PHONE|(?:[Mm]obile|[Cc]ell)(?:[:\x22]| ?[Pp]hone| number| is)"
        r"|(?u:[Tt]eléfono|[Tt]éléphone|[Тт]елефон|(?:电话|電話|手机)(?:号码?|番号)?))"
        r"""(?i:[_ ]?(?:number|no))?(?: is|(?u:是|は|：))?["':=. ]*""",
        secret=r"\+?\(?\d(?:[ ().-]{0,2}\d){6,}",
        unless=r"\d{4}-\d\d-\d\d\b",
    ),
    Rule(label=r"\b(?:[Mm]obile|[Cc]ell) ", secret=r"[+0]\d(?:[ ().-]{0,2}\d){7,}"),
    # SQL.
    Rule(
        label="(?:IDENTIFIED BY|identified by|PASSWORD|password) +'",
        secret=r"[!-~--[']]+",
        after="'",
        unless=_REFERENCE,
    ),
)

# Secrets known by their place in a command. Their labels span other arguments, which are clean by now.
_ARGUMENTS = (
    Rule(label="echo (?:-n )?[\"']?", secret=_WORD, after=_READS_PASSWORD, unless=_REFERENCE),
    Rule(
        label=_any(
            rf"(?:mysql\w*|mariadb[\w-]*){_ARGS}-p",
            rf"(?:sshpass(?: -[ev])* |(?:(?:docker|podman|registry|az|oc) login|mongo(?:sh|dump|restore)?){_ARGS})-p *",
            rf"(?:redis|valkey)-cli{_ARGS}-a +",
            rf"(?:sqlcmd{_ARGS}-P|zip{_ARGS}-P|ldap[a-z]+{_ARGS}-w) +",
            r"-(?:storepass|keypass) +|-pass(?:in|out)? pass:",
            rf"curl{_ARGS}(?:-u|--user)[ =]?{_QUOTE}?[\w.@$\[\]-]*:",
            r"(?:config|configure|secrets?) set [\w./:-]*(?i:password|secret|token|_key) +(?:--body |-b )?",
            r"htpasswd -[a-zA-Z]*b[a-zA-Z]* [\w./-]+ \w+ ",
            r"machine [\w.-]+\s+login [!-~]+\s+password ",  # .netrc
        ),
        secret=_WORD,
        or_quoted=True,
        unless=rf"{_QUOTE}?{_REFERENCE}",
    ),
)

# One scan each. Within a scan the leftmost match wins, then the earlier rule.
SCANS = (_BLOCKS, _SHAPES, _LABELLED, _ARGUMENTS)
