"""The words that label a line of an instruction file. All match in any case, and word boundaries are ASCII's."""

Table = tuple[tuple[str, str | None, str], ...]

MARKS = r"[^\p{L}\p{N}`]*"
OPENING = rf"^{MARKS}(?:[\p{{L}} ]{{1,20}}: )?"  # also after a topic, as in "Errors: never swallow one"
# Only a title that is wholly a ban makes one of each line below. "Always / Never" and "How to avoid flakiness" do not.
TITLE = r"^[^a-zà-ÿа-я]*(?:{})[^a-zà-ÿа-я/]*$"
NEVER_TITLE = (
    r"(?:(?:you|agents?|claude|things|what) )*(?:(?:must|should|to) )?(?:never|not|do not|don['’]?ts?)(?: ever)?"
    r"(?: (?:to )?(?:do|use|touch|edit|modify)(?: th[a-z]+| any of th[a-z]+)?(?: following| things)?)?"
    r"|(?:strictly )?(?:forbidden|prohibited|banned|not allowed|off.limits)(?: [a-z]+)?"
    r"|verboten|niemals|nunca|prohibido|proibido|interdit|jamais|запрещено|никогда|нельзя|禁止(?:事項|事项)?"
)
AVOID_TITLE = (
    r"(?:common )?anti-?patterns?(?: to avoid)?|(?:(?:things|what|patterns|practices) to )?avoid(?: th[a-z]+)?"
    r"|(?:bad|wrong|incorrect)(?: examples?| practices?)?|(?:zu )?vermeiden|(?:[aà] )?[eé]vit[ae]r|избегать|避免"
)
FORBIDS = TITLE.format(f"{NEVER_TITLE}|{AVOID_TITLE}")
ASK_FIRST = r"ask (?:first|before)|without (?:asking|approval|permission)|requires? (?:approval|permission)"
# A title under which a line may be either the mistake or its cure.
WARNS = (
    rf"{FORBIDS}|{ASK_FIRST}|\b(?:never|not|don['’]?ts?|avoid|bad|wrong|forbidden|prohibited)\b"
    r"|pitfall|mistake|gotcha|deprecated|anti-?pattern|off.limits|🚫|❌"
)

# A label, the words of a line that earn it, and the words of a heading or lead-in that give it to the lines below.
FORBIDDING: Table = (
    ("Boundary: Ask first", rf"^{MARKS}ask (?:first|before)\b", ASK_FIRST),
    (
        "Boundary: Never",
        rf"{OPENING}(?:(?:you )?(?:never|do not|don['’]?t|must not|niemals|nie|nunca|jamais|ne \S+ (?:pas|jamais))\b"
        r"|jamás|não |no (?:uses|hagas|subas|edites) |никогда|нельзя|不要|禁止|切勿)"
        r"|^🚫|(?:しないこと|禁止)。?$",
        rf"{TITLE.format(NEVER_TITLE)}|^[^a-z]*(?:never|do not|don['’]t) [a-z ]+:$|^🚫",
    ),
    (
        "Anti-Pattern",
        rf"{OPENING}(?:(?:avoid|vermeide|[eé]vit(?:a|e|ez|er))\b|избегай|避免)|^[❌✗✘]",
        rf"{TITLE.format(AVOID_TITLE)}|^❌",
    ),
)
ADVISING: Table = (
    ("Testing", None, r"\btest|pruebas|тест|テスト|测试"),
    (
        "Command",
        r"^[\p{L} /-]{0,30}:? ?`[a-z.][a-zA-Z0-9_./-]* [^`]+`",
        r"comm?and|\bscripts?\b|\bbuild|befehl|команд|コマンド|命令",
    ),
    (
        "Convention",
        rf"^{MARKS}(?:use|prefer|favou?r|keep|run|write|follow|make sure|ensure|do:)(?: |$)|^[✅✓✔]"
        r"|\b(?:must|should|always|never|immer|siempre|sempre|toujours)\b|всегда|必ず|必须",
        r"[ck]onven[tcç]|style|standard|naming|guideline|\brules?\b|format|always|^[^a-z]*do['’]?s?[^a-z]*$"
        r"|\bdo['’]?s and|regeln|reglas|regras|règles|estilo|правила|стиль|規約|ルール|规范|规则",
    ),
    ("Pattern", None, rf"pattern|architecture|principle|practice|workflow|{WARNS}"),
)
LABELS = FORBIDDING + ADVISING

ADVISES = rf"^{MARKS}(?:(?:always|prefer|remember|make sure|ensure|good|correct|instead)\b|do:|do$)|^[✅✓✔]"
REMINDS = rf"{OPENING}(?:never|do not|don['’]?t) (?:forget|hesitate|be afraid)\b"
CONDITION = rf"^{MARKS}(?:when|if|before|after|for|while|only)\b"
EXCEPTION = r"\b(?:except|exceptions?:|however|unless|otherwise)"
# A line that makes sense only beside another, or only sends the reader elsewhere.
POINTS_AWAY = (
    rf"^{MARKS}(?:it|they|these|those|that|then|otherwise|see"
    r"|this (?:is|file|document|will|makes|means|ensures|keeps))\b"
    r"|^\[[^\]]*\]\([^)]*\)$|\b(?:see|shown|described|listed|as) (?:above|below)\b|\?$"
)
LEANS_ON_ANOTHER = r"\binstead:$|^(?:then|or|otherwise)\b"
