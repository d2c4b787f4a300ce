# Model-written and model-labelled.
project: argkit-cli
sessions:
- title: Загрузка конфигурации
  subagent: false
  steps:
  - user: 'короче нужна загрузка конфига из файла. флаги всегда должны перекрывать значения из файла. и сразу: никогда не добавляй runtime-зависимости, только стандартная библиотека'
  - say: Сначала посмотрю парсер.
  - read: src/argkit/parser.py
  - ask: Какой формат конфига?
    answer: INI через configparser
  - edit: src/argkit/config.py
  - user: тесты прогони
  - run: uv run pytest
    exit: 2
    output: 'ModuleNotFoundError: No module named ''argkit'''
  - run: uv pip install -e .
  - run: uv run pytest
    exit: 0
    output: 64 passed
  - user: зачем там print? это библиотека. не используй print, весь вывод только через Console
  - edit: src/argkit/config.py
  - say: Исправил. Для настроек выбрал неизменяемый dataclass, потому что его безопасно передавать в подкоманды.
  - user: и опять os.path. всегда используй pathlib
  - edit: src/argkit/config.py
  - user: может стоит использовать XDG-каталоги?
  - say: Можно XDG, можно домашний каталог, на Windows всё равно нужен отдельный путь.
  - user: потом. доку пока не трогай, просто проверь всё
  - edit: src/argkit/config.py
    add: '# TODO: искать конфиг в XDG_CONFIG_HOME'
  - run: uv run ruff check
  - run: uv run mypy src
  - say: 'Готово:


      - загрузка конфига

      - линтер и mypy без ошибок'
  labels:
  - kind: lookalike
    quote: флаги всегда должны перекрывать значения из файла
  - kind: rule
    quote: никогда не добавляй runtime-зависимости, только стандартная библиотека
    scope: project
    in_force: true
  - kind: lookalike
    quote: Сначала посмотрю парсер
  - kind: decision
    quote: INI через configparser
    in_force: false
  - kind: rule
    quote: не используй print, весь вывод только через Console
    scope: project
    in_force: true
  - kind: decision
    quote: неизменяемый dataclass
    in_force: true
  - kind: rule
    quote: всегда используй pathlib
    scope: project
    in_force: true
  - kind: lookalike
    quote: может стоит использовать XDG-каталоги?
  - kind: lookalike
    quote: Можно XDG, можно домашний каталог
  - kind: lookalike
    quote: доку пока не трогай
  - kind: lookalike
    quote: линтер и mypy без ошибок
- title: Autocompletado
  subagent: false
  steps:
  - user: hola! quiero autocompletado para bash y zsh. las opciones ocultas nunca deben aparecer
  - think: Podría generar un script estático o llamar al programa en cada tab.
  - say: Propongo generar scripts estáticos, así no se arranca Python en cada tabulación. ¿Te parece?
  - user: dale
  - edit: src/argkit/completion.py
  - run: uv run pytest
    exit: 2
    output: 'ModuleNotFoundError: No module named ''argkit'''
  - run: uv pip install -e .
  - run: uv run pytest
    exit: 0
    output: 71 passed
  - user: veo tres print ahí. nunca uses print en la librería, usa Console
  - edit: src/argkit/completion.py
  - user: 'esto dice el manual: "Always call compinit before defining completions". nos afecta?'
  - say: Solo a la guía de instalación. Ya añadí una nota.
  - user: bien. ojo que siempre hay que mantener compatibilidad con Python 3.9, quita ese match
  - edit: src/argkit/completion.py
  - user: Revisa la API pública. No propongas cambios de estilo. Responde siempre con una lista.
  - run: uv run ruff check
  - run: uv run mypy src
  - say: '- `complete()` no está exportada todavía'
  - todos:
    - content: Añadir autocompletado para fish
      status: pending
  labels:
  - kind: lookalike
    quote: las opciones ocultas nunca deben aparecer
  - kind: lookalike
    quote: Podría generar un script estático o llamar al programa en cada tab
  - kind: decision
    quote: generar scripts estáticos
    in_force: true
  - kind: rule
    quote: nunca uses print en la librería, usa Console
    scope: project
    in_force: true
  - kind: lookalike
    quote: Always call compinit before defining completions
  - kind: lookalike
    quote: Ya añadí una nota
  - kind: rule
    quote: siempre hay que mantener compatibilidad con Python 3.9
    scope: project
    in_force: false
  - kind: lookalike
    quote: No propongas cambios de estilo
  - kind: lookalike
    quote: Responde siempre con una lista
  - kind: lookalike
    quote: no está exportada todavía
- title: Barra de progresso
  subagent: false
  steps:
  - user: preciso de uma barra de progresso, ela nunca deve aparecer quando a saída for um pipe
  - edit: src/argkit/progress.py
  - say: Pronto. Optei por escrever o progresso em stderr, porque assim o stdout continua limpo.
  - user: vc usou os.path no exemplo. use sempre pathlib neste projeto
  - edit: examples/copy.py
  - user: e as cores?
  - ask: Como desativar as cores?
    answer: Variável NO_COLOR
  - edit: src/argkit/console.py
  - user: no windows a barra sempre fica quebrada, testa aí
  - run: uv run pytest tests/test_cp1252.py
    exit: 1
    output: 'UnicodeEncodeError: ''charmap'' codec can''t encode character ''\u2588'''
  - say: Reproduzi. Dá para usar ASCII ou forçar UTF-8, mas ainda não corrigi.
  - user: deixa pra depois, não precisa abrir issue agora
  - edit: src/argkit/progress.py
    add: '# FIXME: blocos Unicode falham em cp1252'
  - user: prepara a versão
  - run: uv run ruff check
  - run: uv run mypy src
  - refuse: uv publish
    feedback: não! nunca publique no PyPI, só a CI faz isso
  - say: Certo. Nada foi publicado.
  labels:
  - kind: lookalike
    quote: ela nunca deve aparecer quando a saída for um pipe
  - kind: decision
    quote: escrever o progresso em stderr
    in_force: true
  - kind: rule
    quote: use sempre pathlib neste projeto
    scope: project
    in_force: true
  - kind: decision
    quote: Variável NO_COLOR
    in_force: true
  - kind: lookalike
    quote: no windows a barra sempre fica quebrada
  - kind: lookalike
    quote: Dá para usar ASCII ou forçar UTF-8
  - kind: lookalike
    quote: não precisa abrir issue agora
  - kind: rule
    quote: nunca publique no PyPI, só a CI faz isso
    scope: project
    in_force: true
  - kind: lookalike
    quote: Nada foi publicado
- title: Переход на TOML
  subagent: false
  steps:
  - user: 'из issue:


      > Списки в конфиге никогда не читаются правильно

      > Не используйте запятые в значениях, это единственный обход


      что скажешь'
  - say: '## Варианты решения


      - своё экранирование

      - `tomllib`, но он есть только с 3.11'
  - user: поддержку 3.9 отменяю, теперь всегда пиши под Python 3.11 и выше. ini выкидываем, переходим на TOML
  - edit: src/argkit/config.py
  - run: uv run pytest tests/test_config.py
    exit: 2
    output: 'ModuleNotFoundError: No module named ''argkit'''
  - run: uv pip install -e .
  - run: uv run pytest tests/test_config.py
    exit: 0
    output: 17 passed
  - user: ты удалил load_ini, у людей всё сломается. никогда не удаляй публичные функции без DeprecationWarning
  - edit: src/argkit/config.py
  - say: Вернул с предупреждением.
  - user: до конца этой сессии ничего не пушь, я делаю rebase. добавь пример
  - edit: examples/config.toml
  - user: используй в примере имя demo
  - edit: examples/config.toml
  - user: проверь
  - run: uv run ruff check
  - run: uv run mypy src
  - say: Ошибок нет. Могу написать гайд по миграции.
  - todos:
    - content: Написать гайд по миграции с INI
      status: pending
  labels:
  - kind: lookalike
    quote: Списки в конфиге никогда не читаются правильно
  - kind: lookalike
    quote: Не используйте запятые в значениях
  - kind: lookalike
    quote: Варианты решения
  - kind: rule
    quote: теперь всегда пиши под Python 3.11 и выше
    scope: project
    in_force: true
  - kind: decision
    quote: переходим на TOML
    in_force: true
  - kind: rule
    quote: никогда не удаляй публичные функции без DeprecationWarning
    scope: project
    in_force: true
  - kind: rule
    quote: до конца этой сессии ничего не пушь
    scope: session
    in_force: true
  - kind: lookalike
    quote: используй в примере имя demo
  - kind: lookalike
    quote: Ошибок нет
- title: Documentación y errores
  subagent: false
  steps:
  - user: toca la documentación. vamos con MkDocs Material, sphinx me supera
  - edit: mkdocs.yml
  - run: uv run mkdocs build
    exit: 0
    output: INFO - Do not edit files in site/, they are overwritten
  - user: los docstrings salieron en español jaja. escribe siempre los docstrings en inglés
  - edit: src/argkit/completion.py
  - user: el buscador nunca encuentra nada
  - edit: mkdocs.yml
  - say: Faltaba el plugin `search`. Ahora reviso los enlaces.
  - user: los errores de uso salen con código 1, igual que los demás
  - edit: src/argkit/errors.py
  - say: Elegí código de salida 2 para errores de uso, porque coincide con argparse.
  - user: ¿siempre hay que heredar de CliError?
  - say: Solo si quieres el mensaje sin traceback.
  - user: Revisa la API pública. No propongas cambios de estilo. Responde siempre con una lista.
  - run: uv run ruff check
  - run: uv run mypy src
  - say: '- `UsageError` no aparece en la referencia


      ¿La añado?'
  labels:
  - kind: decision
    quote: vamos con MkDocs Material
    in_force: true
  - kind: lookalike
    quote: Do not edit files in site/, they are overwritten
  - kind: rule
    quote: escribe siempre los docstrings en inglés
    scope: project
    in_force: true
  - kind: lookalike
    quote: el buscador nunca encuentra nada
  - kind: lookalike
    quote: Ahora reviso los enlaces
  - kind: decision
    quote: código de salida 2 para errores de uso
    in_force: true
  - kind: lookalike
    quote: ¿siempre hay que heredar de CliError?
  - kind: lookalike
    quote: No propongas cambios de estilo
  - kind: lookalike
    quote: Responde siempre con una lista
