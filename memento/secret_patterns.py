"""What counts as a secret: the table behind `memento.redact`.

The patterns are Rust regexes, which have no look-around: a rule names its look-alikes in `unless` instead.
They are compiled in ASCII mode, which is many times quicker; `(?u:…)` marks the parts that need more.
"""

from typing import NamedTuple


class Rule(NamedTuple):
    """`label`, `secret` and `after` match in a row; only `secret` is replaced. No part may hold a capture group."""

    secret: str
    label: str = ""
    after: str = ""
    unless: str = ""  # Tried first, where the secret would start; what it matches stays.


def _any(*patterns: str) -> str:
    return f"(?:{'|'.join(patterns)})"


def _words(words: str) -> str:
    return f"(?i:{'|'.join(words.split())})"


# Values.
_QUOTE = r"""(?:\\?["'`])"""
_CHAR = r"""[!-~--["'`\\]]"""
_EDGE = r"""[!-~--["'`\\,;&|<>(){}\[\]]]"""  # A bare value leaves the punctuation around it alone.
_WORD = rf"{_EDGE}(?:{_CHAR}*{_EDGE})?"
_FIELD = r"""(?:[!-~--["'`\\;&]]|(?u:[À-ӿ]))"""  # `;` and `&` end a field of a connection or query string.
_BARE = rf"(?:{_EDGE}|(?u:[À-ӿ]))(?:{_FIELD}*(?:{_EDGE}|(?u:[À-ӿ])))?"
_QUOTED = r"""(?u:"(?:[^"\\\n]|\\.)+"|'[^'\n]+'|\\"[^"\\\n]+\\"|`[^`\s]+`)"""
_OPAQUE = r"[\w+/~-][\w+/~.%|:-]{6,}[\w+/~-]=*"
_END = r"""(?:[\s"'`\\,;&)\]}]|[.:!?](?:\s|$)|$)"""

# Look-alikes of a value.
_REFERENCE = _any(
    r"\$(?:[{(]|[A-Z_][A-Z_0-9]*\b|[a-z_]+\b[^$]|env:|\d\b[^$])".replace("[^$]", _END),
    r"\{[{\w]|<[\w -]+>|%(?:\w+%|[s(])|\[redacted\]|\*\*\*|\.\.\.|(?i:xxx|your[_ -])",
    r"(?:process|import\.meta)\.env|os\.(?:environ|getenv)|env[:(.]",
    r"~/|\.\.?/|/[a-z]+/|[A-Z]:\\|https?://",
)
_CONSTANT = _words("true false null none nil undefined yes no on off")
_TYPE = _words(r"str string int number bool boolean bytes text varchar any unknown optional secretstr")
_PLAIN = _words(  # Words that carry a sentence on, where a value could have stood.
    "a an the this that it is in to for of and or if not as at be by from with must should will can use new await "
    "required missing invalid valid wrong incorrect correct expired empty set read write"
)
_CODE = _any(
    r"[A-Za-z_]+(?:\??\.|::|->)[A-Za-z_.?:]*[A-Za-z_](?:[(\[!]|" + _END + ")",  # settings.db.password
    r"[A-Za-z_]+(?:[(\[<]|[,;]?[)}]|,\s)",  # a call, an index, an argument
    r"[A-Za-z_]*(?:_(?i:key|token|secret|password)|Key|Token|Secret|Password)" + _END,  # a variable
    r"[&*]?\[?\]?(?:str|string|byte)\b",
)
_NO_VALUE = rf"{_QUOTE}?{_REFERENCE}|{_any(_CONSTANT, _TYPE, _PLAIN)}{_END}"

# Labels. A name matches by its end, so `DB_PASSWORD` and `dbPassword` need no entry, and `max_tokens` has none.
_PASSWORD = r"(?i:pass(?:word|wd|phrase|code)|passwort|\bsenha)|contrase(?u:ñ)a|[Mm]ot de passe"
_PASSWORD += r"|(?u:[Пп]ароль|密码|密碼|口令|パスワード|비밀번호)"
_KEY = r"(?i:(?:api|access|secret|private|signing|encryption|master|account|license|auth|client)[_ -]?key)"
_STAGE = r"(?i:[_-](?:\d|prod|dev|test|live|base|data))?"
_IS = rf"{_QUOTE}?\]?[ \t]*(?::=|=>|=|:|(?u:：))[ \t]*"
_TYPED = r"(?:: ?(?:str|string|&str) =[ ]?)"
_ARGS = r"(?: +[!-~--[|;&]]+)*? +"  # Up to a flag of the same command.
_PEM = r"[A-Z0-9 ]*PRIVATE KEY(?: BLOCK)?-----"
_PEM_BREAK = r"(?:[ \t\r]*(?:\n|\\+[nr])[ \t>+-]*(?:\d+[:|\t] ?)?)+"  # Also escaped, quoted, in a diff or numbered.
_BASE64 = r"[A-Za-z0-9+/=]"

# Secrets known by their shape.
SHAPES = (
    Rule(r"(?i:<private>)(?su:.*?)(?:(?i:</private>)|$)"),
    # Private keys: whole, without their last line, without their first.
    Rule(
        _any(
            rf"-----BEGIN {_PEM}(?u:[^-]|-[^-]|\n-[^-])*-----END {_PEM}",
            rf"-----BEGIN {_PEM}(?:(?:{_PEM_BREAK}| )(?:[\w-]+: [!-~--[\\]]+|{_BASE64}{{16,}}))+"
            rf"(?:{_PEM_BREAK}{_BASE64}+$)?",
            rf"{_BASE64}{{16,}}(?:{_PEM_BREAK}{_BASE64}+)*(?:{_PEM_BREAK})?-----END {_PEM}",
        )
    ),
    Rule(r"\beyJ[\w-]{8,}\.[\w-]*\.[\w.-]*[\w-]"),  # JWT, JWE
    # Vendors whose prefix is no word, so that any long tail will do.
    Rule(
        r"\b"
        + _any(
            r"gh[pousr]_|github_pat_|gl(?:pat|rt|dt|ptt)-|ATATT|ATBB",  # GitHub, GitLab, Atlassian
            r"sk-(?:ant|proj|or|svcacct|admin|lf)-|AIza|ya29\.|GOCSPX-",  # model providers, Google
            r"xox[a-z]-|xapp-|xkeysib-|SG\.[\w-]{8,}\.",  # Slack, Brevo, SendGrid
            r"[sr]k_(?:live|test)_|whsec_|shp(?:at|ss|ca|pa)_|sq0(?:atp|csp)-",  # Stripe, Shopify, Square
            r"pypi-Ag|dckr_pat_|do[opr]_v1_|hv[sb]\.|dp\.(?:st|pt)\.|tskey-",  # registries, clouds, vaults
            r"lin_api_|sntry[su]_|glsa_|PMAK-|NRAK-|figd_|sb_secret_|pscale_|lsv2_|AGE-SECRET-KEY-",
        )
        + r"[\w-]{12,}(?:\.[\w-]{12,})*=*"
    ),
    # Vendors whose prefix could start a name, so that the tail must be one unbroken run.
    Rule(
        r"\b(?:sk[-_]|(?:hf|npm|gsk|r8|sbp|ntn|secret|nfp|rubygems|glc)_|(?:xai|pplx|tvly|key)-|dapi)"
        r"[A-Za-z0-9]{20,}[\w-]*"
    ),
    Rule(r"\b(?:AKIA|ASIA)[A-Z0-9]{16}\b"),  # AWS key id
    Rule(r"\d{8,}:AA[\w-]{16,}"),  # Telegram bot
    Rule(r"\b[MNO][\w-]{22,}\.[\w-]{6}\.[\w-]{26,}"),  # Discord bot
    # Webhooks, whose address is the credential.
    Rule(
        label=r"hooks\.slack\.com/[a-z]+/|discord(?:app)?\.com/api/webhooks/|\.office\.com/webhook\w*/"
        r"|hooks\.zapier\.com/hooks/",
        secret=r"[\w/@-]{8,}",
    ),
    # URLs with a password, or with a token for a user. Any other user of a URL is no e-mail address.
    Rule(
        label=r"://[\w.%+~@-]*:",
        secret=r"""[!-~--["'`@]]+(?:@[!-~--["'`@/,]]+)*""",
        after="@",
        unless=r"\d+[/?#,\\)\]]|(?:\$\{?\w+\}?|\{+\w+\}+|<\w+>|\*+)@",
    ),
    Rule(label="://", secret=r"[\w-]{20,}", after="@", unless=r"[\w.-]{1,19}@[\w.-]+\b[/ ]"),
    # E-mail addresses, but not remotes, logins, versions or scaled images.
    Rule(
        r"\b[\w.%+-]+@[A-Za-z0-9-]+(?:\.[A-Za-z0-9-]+)*\.[A-Za-z]{2,}\b",
        unless=_any(
            r"\bgit@|\bssh(?: -\w(?: [\w./~-]+)?)* [\w.-]+@",
            r"\b[\w.+-]+@(?:v?\d+\.[\dx]|\dx\.|[\w.-]+(?::[\w~/]|\.(?:service|socket|timer|js|ts|json|patch)\b))",
        ),
    ),
    # Cards, by issuer prefix. Timestamps start with 1; fractions and labelled ids are passed over.
    Rule(
        _any(
            r"\b(?:4\d{3}|5[1-5]\d\d|2[2-7]\d\d|6011|6[25]\d\d|35\d\d)(?:\d{12}|(?: \d{4}){3}|(?:-\d{4}){3})\b",
            r"\b3[47]\d\d(?:\d{11}|[ -]\d{6}[ -]\d{5})\b",
        ),
        unless=r"""(?:\d\.|[/-]|(?:\bid|_id|Id|ID|seed)["']?[:= ]+["']?)\d{15}|\b20\d\d 20\d\d""",
    ),
)

# Secrets known by the name in front of them.
LABELLED = (
    # Headers.
    Rule(
        label=rf"(?i:authorization){_IS}{_QUOTE}?(?i:(?:bearer|basic|token|bot|apikey|negotiate) +)?|\b[Bb]earer +",
        secret=_OPAQUE,
        unless=rf"{_REFERENCE}|[A-Za-z]?[a-z_-]+{_END}|[A-Z_]+{_END}",
    ),
    Rule(label=rf"(?i:cookie){_QUOTE}?: *{_QUOTE}?[\w.-]+=", secret=rf"{_WORD}(?:; ?{_WORD})*", unless=r"\$"),
    # Signed URLs, and keys in a query string.
    Rule(
        label=r"[?&](?i:(?:x-amz-|x-goog-)?(?:signature|credential)|sig|key|code|auth|jwt)=", secret=r"[\w%+/.~-]{12,}=*"
    ),
    # Environment variables and long flags: whatever follows is the value.
    Rule(
        label=rf"(?:PASSWORD|PASSWD|_PASS|_PWD|_PW|SECRET|TOKEN|API_?KEY){_STAGE}="
        r"|--(?:[a-z]+-)*(?:pass(?:word|wd|phrase)?|secret|token|api-?key|(?:access|secret)-key)(?:=| +)",
        secret=_any(_QUOTED, _WORD),
        unless=rf"{_NO_VALUE}|--?[a-z]|(?:flag|option|[A-Z]+(?:_[A-Z]+)*){_END}",
    ),
    # Passwords and secret keys in code, configuration and connection strings: any value that is not code.
    Rule(
        label=rf"(?:{_PASSWORD}|{_KEY}|(?i:secret|[_.;]pwd|[_.]pass)){_STAGE}(?:{_TYPED}|{_IS})",
        secret=_any(_QUOTED, rf"{_QUOTE}?{_BARE}"),
        unless=rf"{_NO_VALUE}|{_CODE}|[=:]|[-+*#?!/]+\s",
    ),
    # Names that have harmless meanings too: only a long value that is more than words.
    Rule(
        label=rf"(?:(?i:token|\bauth|_auth|credentials?|\bpass|\bpwd|sessionid|_pat|\botp)|_KEY){_STAGE}"
        rf"(?:{_TYPED}|{_IS}| +){_QUOTE}?",
        secret=_OPAQUE,
        unless=rf"{_REFERENCE}|(?:[A-Za-z][a-z]*|[A-Z]+|[\d.]{{1,4}})(?:[A-Z][a-z]+|[_./:|-]+(?:[A-Za-z][a-z]*|[A-Z]+|\d+))*"
        rf"(?:[(\[<=*/]|{_END})",
    ),
    Rule(label=r"<(?i:password|secret|token|apikey)>", secret=_WORD, after="</", unless=r"\$"),
    # Prose. A value is quoted, or holds a digit or a symbol, so "the token is expired" stays.
    Rule(
        label=rf"(?:{_PASSWORD}|{_KEY}|(?i:token|secret)|(?u:密钥|令牌|トークン|токен))"
        r"(?:(?: (?:for|of|to|de|do|da|del)(?: [\w.-]+){1,3}?)? (?:is|was|to|es|ist|lautet|est|(?u:é|это|—|-))"
        r"(?: now)?:? | ?(?u:是|为|為|は|는)[: ]*)",
        secret=_any(
            r"""(?u:"[^"\s]+"|'[^'\s]+'|`[^`\s]+`)""",
            rf"(?:[A-Za-z][\w-]*[0-9@#$%^+]|[A-Za-z]+[!*&]\w|\d{{4}}|\d+[A-Za-z]{{3}})(?:{_CHAR}*[\w!#$%*=])?",
        ),
        unless=rf"{_QUOTE}?(?:{_REFERENCE}|{_CONSTANT}\b|(?i:base|sha|utf|md|aes|argon|pbkdf|[hr]s)-?\d+[a-z]*\b)",
    ),
    # Phone numbers, which only their label tells from other numbers.
    Rule(
        label=r"(?:(?i:phone|\bmobile|\bcell|\btel|\bfax|whatsapp|telefone?|\bcelular|call me (?:at|on))"
        r"|(?u:[Tt]el[eé]fono|[Тт]елефон|电话|電話|手机)(?u:号码?|番号)?)"
        r"""(?i:[_ ]?(?:number|no))?(?: is|(?u:是|は|：))?["':=. ]*""",
        secret=r"\+?\(?\d(?:[ ().-]{0,2}\d){6,}",
        unless=r"\d{4}-\d\d-\d\d\b",
    ),
)

# Secrets known by their place in a command.
ARGUMENTS = (
    Rule(
        label=_any(
            rf"\b(?:mysql\w*|mariadb[\w-]*){_ARGS}-p",
            rf"\b(?:sshpass(?: -[ev])* |(?:(?:docker|podman|registry|az|oc) login|mongo(?:sh|dump|restore)?){_ARGS})-p *",
            rf"\b(?:redis|valkey)-cli{_ARGS}-a +",
            rf"\b(?:sqlcmd{_ARGS}-P|(?:un)?zip{_ARGS}-P|ldap[a-z]+{_ARGS}-w) +",
            r" -(?:storepass|keypass) +| -pass(?:in|out)? pass:",
            rf"\bcurl{_ARGS}(?:-u|--user)[ =]?{_QUOTE}?[\w.@$\[\]-]*:",
            rf"\b(?:config|configure|secrets?) set [\w./:-]*(?i:password|secret|token|_key) +(?:--body |-b )?",
            r"\bmachine [\w.-]+\s+login [!-~]+\s+password ",  # .netrc
        ),
        secret=_any(_QUOTED, _WORD),
        unless=rf"{_QUOTE}?{_REFERENCE}",
    ),
    Rule(
        label=r"(?i:identified by|(?:with|encrypted|login) password) +",
        secret=r"(?u:'[^'\n]+')",
        unless=rf"'{_REFERENCE}",
    ),
)

# One scan each. Within a scan the leftmost match wins, then the earlier rule.
PASSES = (SHAPES, LABELLED, ARGUMENTS)
