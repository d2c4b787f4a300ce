"""One English word for each of the few things that rules in any language keep coming back to."""

from functools import cache

# Matched anywhere in lower-case text, the longest first.
GLOSSARY = {
    "english": "inglés inglês englisch anglais английском по-английски 英文 英语 英語",
    "spanish": "español castellano espanhol spanisch espagnol испанском",
    "portuguese": "português portugués portugiesisch portugais",
    "german": "deutsch alemán alemão allemand немецком",
    "french": "français francés francês französisch французском",
    "russian": "русском по-русски russisch",
    "chinese": "中文 汉语 中国語",
    "japanese": "日本語 日语 日文",
    "commit": "коммитов коммиты 提交信息 コミットメッセージ",
    "comment": "comentarios comentários kommentare commentaires комментарии 注释 コメント",
    "docs": "documentación documentação dokumentation документацию 文档 ドキュメント",
    "answer": "respóndeme contéstame responda antworte réponds отвечай 回答 回复 返答",
    "tabs": "tabulaciones tabuladores tabulações tabulations табы табуляцию 制表符 タブ",
    "spaces": "espacios espaços leerzeichen espaces пробелы 空格 スペース",
}


@cache
def glossary() -> dict[str, str]:
    found = {word: f" {english} " for english, words in GLOSSARY.items() for word in words.split()}
    return {word: found[word] for word in sorted(found, key=len, reverse=True)}
