"""Look-alikes of rules that only their words give away, since their tags are those of a rule."""

# Keeps the agent from acting at all, which is meant for the turn: "just explain, don't edit any files".
HANDS_OFF = (
    r"(?:(?:don['’]?t|do not|no need to) (?:(?:edit|change|modify|touch|write|run|execute|implement|fix|make|create|do)"
    r"(?:,| or| and|, or)? )+(?:anything|a thing|(?:any |the |my )?(?:files?|code|changes|edits|commands))"
    r"|no (?:code |file )?(?:changes|edits|code)"
    r"|(?:^|, )(?:just|only) (?:answer|explain|tell me|look|plan)"
    r"|no (?:edites|cambies|modifiques|toques|ejecutes) (?:nada|(?:ningún |el |los )?(?:archivos?|código))"
    r"|não (?:edite|altere|mude|modifique|mexa em|execute|rode) (?:nada|(?:nenhum |os? )?(?:arquivos?|código))"
    r"|(?:nichts|keine dateien|keinen code) (?:ändern|bearbeiten|anfassen|ausführen)"
    r"|(?:ändere?|bearbeite) (?:nichts|keine dateien|keinen code)"
    r"|ne (?:modifie|change|touche à|lance) (?:rien|aucun fichier|pas (?:le code|les fichiers))"
    r"|ничего не (?:меняй|трогай|правь|запускай)|не (?:меняй|трогай|правь|редактируй) (?:файлы|код|ничего)"
    r"|(?:不要|别)(?:修改|改动?|动|编辑|运行|写)(?:任何)?(?:文件|代码|东西)"
    r"|(?:^|、)(?:ファイル|コード|何)[はをも](?:編集|変更|実行)しないで(?:ください)?)"
    r"(?: please| pls)?(?:[,;!，、。]|\.(?: |$)| [-–—] | just |$)"
)
# A report that leaves out its subject: "can't log in, never receives the code".
SUBJECTLESS = r"(?:^|, )(?:never|always) (?:(?:receiv|arriv|load|show|return|finish|appear|work|fail|get|fire)e?s|got) "
# What the product has to accept from the people who use it.
VALIDATION = (
    r"^(?:the |an? )?(?:password|username|e-?mail|phone number|upload)s? (?:must|should|needs? to|ha(?:s|ve) to) "
    r"(?:be|have|contain) (?:at least|at most|between|under|valid|unique|[0-9])"
)
