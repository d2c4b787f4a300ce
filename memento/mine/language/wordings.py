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

# The rest are plain lower-case strings between bars, which mine/context.py weighs. A space marks a word's edge.
FOR_THE_MOMENT = (
    " yet| this pass| this time| this one| this round| this step| right now| just make| just tell| todavía| aún| ainda"
    "| noch nicht| noch nichts| erstmal| pas encore|先别|先不|暂时|这次|まだ|今回"
)
ASIDES = (
    " also| btw| by the way| oh and| one thing| more thing| general| while i| incidentally| fyi| por cierto| además"
    "| ah, e| aliás| übrigens| außerdem| au fait| au passage| кстати| и ещё| и еще|另外|还有|对了|あと|それと"
)
# The user finds fault with what the agent did.
REPROACHES = (
    " no,| no.| no!| noo| nope| stop| wait| why is| why are| why did| why do| i see | i said| i told| told you| revert"
    "| come on| cmon| ugh| dude| time.| not what| ojo| não,| nein| halt| non,| нет,| стоп| зачем"
    "|不对|不行|怎么|为什么|違"
)
# How the agent's reply takes the user's words: as an instruction, or as a correction.
ACKNOWLEDGING = (
    " noted| understood| got it| will do| from now on| going forward| in future| i won't| i won’t| i'll keep| i'll use"
    "| i'll stick| i'll ask| i'll leave| i'll remember| agreed| okay| ok.| ok,| entendido| de acuerdo| anotado| entendi"
    "| combinado| verstanden| alles klar| notiert| compris| entendu| noté| d'accord| понял| принято| хорошо| учту"
    "|明白|好的|收到|记住|了解|承知|わかりました|今後"
)
MENDED = (
    " sorry| apolog| you're right| my mistake| reverted| replaced| removed| converted| corrected| moved| switched"
    "| renamed| restored| rewrote| rewritten| reformatted| swapped| changed| fixed| instead| corregid| corrigid"
    "| revertid| cambiad| perdón| desculp| korrigiert| entfernt| ersetzt| umgestellt| corrigé| remplacé| исправ| замени"
    "| убрал| переписал|已改|改为|改成|抱歉|修正|直しました|置き換え"
)
