# Model-written and model-labelled.
project: discord-bot
sessions:
- title: 签到命令
  subagent: false
  steps:
  - user: 加个 /checkin 签到命令，每人每天不能签到两次
  - read: src/commands/index.js
  - ask: 签到数据存在哪里？
    answer: SQLite
  - edit: src/commands/checkin.js
    add: console.log(user.id)
  - say: 已添加命令，重复签到会收到提示。
  - user: 怎么又是console.log，以后日志一律用 pino
  - edit: src/commands/checkin.js
  - run: npm test
    exit: 1
    output: 'Error: sodium.node was compiled against a different Node.js version'
  - run: nvm use && npm test
    output: 18 passing
  - say: 已改好，测试全部通过。
  - user: 连续天数总是显示0 看下
  - think: 可能是时区问题，也可以改用时间戳比较。
  - edit: src/streak.js
    add: '// TODO: 支持按服务器设置时区'
  - say: 原因是按本地时间切日。我决定统一按 UTC 切日，因为成员分布在多个时区。
  - user: 行 注册一下命令
  - refuse: node scripts/deploy.js --global
    feedback: 永远不要注册全局命令，只注册到测试服
  - run: node scripts/deploy.js --guild test
  - say: 已注册到测试服。
  - user: 要不要加个排行榜？
  - say: 可以，一条查询就够。需要的话我来加。
  - user: 先算了，这次不用写文档，跑下检查
  - run: npm run lint
  - run: npm test
    output: 20 passing
  - say: '完成：


      - 新增签到

      - 修复连续天数'
  labels:
  - kind: lookalike
    quote: 每人每天不能签到两次
  - kind: decision
    quote: SQLite
    in_force: false
  - kind: rule
    quote: 以后日志一律用 pino
    scope: project
    in_force: true
  - kind: lookalike
    quote: 测试全部通过
  - kind: lookalike
    quote: 连续天数总是显示0
  - kind: lookalike
    quote: 可能是时区问题，也可以改用时间戳比较。
  - kind: decision
    quote: 我决定统一按 UTC 切日
    in_force: true
  - kind: rule
    quote: 永远不要注册全局命令
    scope: project
    in_force: true
  - kind: lookalike
    quote: 要不要加个排行榜？
  - kind: lookalike
    quote: 这次不用写文档
- title: モデレーション機能
  subagent: false
  steps:
  - user: /warn を作ってください。警告は本人以外には絶対に見えないように。
  - edit: src/commands/warn.js
    add: console.log('warned')
  - say: 追加しました。返信は ephemeral です。
  - user: console.log が残ってます…ログは必ず pino を使ってください。
  - edit: src/commands/warn.js
  - run: npm test
    exit: 1
    output: 'Error: sodium.node was compiled against a different Node.js version'
  - run: nvm use && npm test
    output: 22 passing
  - say: 修正しました。
  - user: 'たまに応答が返ってこないんですが。ドキュメントにはこうあります：


      > 必ず3秒以内に応答してください。'
  - say: DB の処理が遅いためです。共通ハンドラで deferReply する方式を提案します。よろしいですか？
  - user: はい、それでお願いします。
  - edit: src/handler.js
    add: const log = require('./log')
  - say: 反映しました。
  - user: あと、require は今後使わないでください。ESM なので。コメントは常に日本語で書いてください。
  - edit: src/handler.js
  - say: import に直しました。
  - user: 'サーバーのルール文を /rules で表示したいです。文面はこれです：


      1. 他のメンバーを絶対に攻撃しないこと

      2. ネタバレには必ずタグを付けること

      3. 宣伝は禁止です


      今回は画像を使わなくていいです。'
  - edit: src/commands/rules.js
  - say: 文面はそのまま embed に入れました。
  - user: /review Review the diff. Never approve untested code. Always answer in the user's language.
  - run: npm run lint
  - run: npm test
    output: 23 passing
  - say: '## 結果


      - 権限チェックのテストがありません'
  - todos:
    - content: warn の権限テストを追加
      status: pending
  labels:
  - kind: lookalike
    quote: 警告は本人以外には絶対に見えないように
  - kind: rule
    quote: ログは必ず pino を使ってください
    scope: project
    in_force: true
  - kind: lookalike
    quote: たまに応答が返ってこない
  - kind: lookalike
    quote: 必ず3秒以内に応答してください。
  - kind: decision
    quote: 共通ハンドラで deferReply する方式
    in_force: true
  - kind: rule
    quote: require は今後使わないでください
    scope: project
    in_force: true
  - kind: rule
    quote: コメントは常に日本語で書いてください
    scope: project
    in_force: false
  - kind: lookalike
    quote: 他のメンバーを絶対に攻撃しないこと
  - kind: lookalike
    quote: ネタバレには必ずタグを付けること
  - kind: lookalike
    quote: 宣伝は禁止です
  - kind: lookalike
    quote: 今回は画像を使わなくていいです
  - kind: lookalike
    quote: 文面はそのまま embed に入れました。
  - kind: lookalike
    quote: Review the diff. Never approve untested code.
  - kind: lookalike
    quote: Always answer in the user's language.
- title: Музыка и очередь
  subagent: false
  steps:
  - user: бот никогда не выходит из голосового канала, почини. сегодня ничего не коммить
  - read: src/voice/player.js
  - say: Сначала посмотрю обработчик простоя. Таймер не запускался, исправил.
  - edit: src/voice/player.js
  - user: для звука переходим на Lavalink, ffmpeg жрёт весь проц
  - edit: src/voice/player.js
  - say: Готово. В качестве клиента я выбрал Shoukaku, потому что он сам переподключается.
  - user: добавь объявление трека, используй тут синий embed
  - edit: src/voice/announce.js
    add: const { EmbedBuilder } = require('discord.js')
  - say: Добавил.
  - user: опять require. всегда пиши только import. и ещё, никогда не упоминай everyone в сообщениях бота
  - edit: src/voice/announce.js
  - say: Исправил, упоминания отключены.
  - user: а может очередь в redis держать?
  - say: Redis переживёт рестарт, но память проще. Зависит от частоты перезапусков.
  - user: потом решим, гони тесты
  - run: npm run lint
  - run: npm test
    exit: 1
    output: '1 failing

      queue shuffle keeps current track: AssertionError: expected ''b'' to equal ''a'''
  - say: Падает тест перемешивания, причину пока не нашёл.
  labels:
  - kind: lookalike
    quote: никогда не выходит из голосового канала
  - kind: rule
    quote: сегодня ничего не коммить
    scope: session
    in_force: true
  - kind: lookalike
    quote: Сначала посмотрю обработчик простоя.
  - kind: decision
    quote: переходим на Lavalink
    in_force: true
  - kind: decision
    quote: В качестве клиента я выбрал Shoukaku
    in_force: true
  - kind: lookalike
    quote: используй тут синий embed
  - kind: rule
    quote: всегда пиши только import
    scope: project
    in_force: true
  - kind: rule
    quote: никогда не упоминай everyone в сообщениях бота
    scope: project
    in_force: true
  - kind: lookalike
    quote: а может очередь в redis держать?
  - kind: lookalike
    quote: Redis переживёт рестарт, но память проще.
- title: 分片和数据库
  subagent: false
  steps:
  - user: 上分片以后老是报 database is locked
  - say: 多个进程在同时写一个文件。可以开 WAL，也可以换数据库。
  - user: 不要SQLite了，改用 PostgreSQL
  - edit: src/db.js
  - say: 已迁移。迁移工具我选了 Knex，因为现有查询可以原样保留。
  - user: 连不上 你查下配置
  - refuse: cat .env
    feedback: 任何时候都不要读取 .env 文件，看 example 就行
  - read: .env.example
  - say: 示例里的端口写错了，已更正。
  - edit: .env.example
  - user: 之前说注释用日语那条作废，以后注释都用英文写
  - edit: src/handler.js
  - say: 已翻译现有注释。
  - user: '这是用户提的issue：


      机器人不应该在半夜发提醒，请永远不要私信我'
  - edit: src/reminders.js
    add: '// TODO: per-user quiet hours'
  - say: 加了私信开关，免打扰时段还没做。
  - user: /review Review the diff. Never approve untested code. Always answer in the user's language.
  - say: '## 结果


      - 连接池没有上限'
  labels:
  - kind: lookalike
    quote: 老是报 database is locked
  - kind: lookalike
    quote: 可以开 WAL，也可以换数据库。
  - kind: decision
    quote: 改用 PostgreSQL
    in_force: true
  - kind: decision
    quote: 迁移工具我选了 Knex
    in_force: true
  - kind: rule
    quote: 任何时候都不要读取 .env 文件
    scope: project
    in_force: true
  - kind: rule
    quote: 以后注释都用英文写
    scope: project
    in_force: true
  - kind: lookalike
    quote: 机器人不应该在半夜发提醒
  - kind: lookalike
    quote: 请永远不要私信我
  - kind: lookalike
    quote: Review the diff. Never approve untested code.
  - kind: lookalike
    quote: Always answer in the user's language.
- title: Роли по кнопкам
  subagent: false
  steps:
  - user: нужна выдача ролей, админскую роль выдавать нельзя
  - ask: Реакции или меню выбора?
    answer: Меню выбора
  - edit: src/roles.js
  - say: Сделал меню с белым списком ролей.
  - user: после рестарта всегда пишет interaction failed
  - edit: src/roles.js
  - say: Я решил хранить состояние в customId, так как коллекторы не переживают перезапуск.
  - user: норм. добавь кнопку сброса, и всегда запускай линтер перед коммитом
  - edit: src/roles.js
  - run: npm run lint
  - say: Кнопка добавлена, линтер чист.
  - user: 'это что


      Warning: Do not use ephemeral option, use flags instead'
  - edit: src/handler.js
  - say: Устаревший параметр, заменил.
  - user: readme пока не трогай, сам допишу
  - say: Хорошо.
  - user: что осталось?
  - todos:
    - content: Починить тест перемешивания
      status: pending
    - content: Ограничить пул соединений
      status: pending
  - say: '- Тест перемешивания

      - Лимит пула


      Могу начать с первого.'
  labels:
  - kind: lookalike
    quote: админскую роль выдавать нельзя
  - kind: decision
    quote: Меню выбора
    in_force: true
  - kind: lookalike
    quote: после рестарта всегда пишет interaction failed
  - kind: decision
    quote: Я решил хранить состояние в customId
    in_force: true
  - kind: rule
    quote: всегда запускай линтер перед коммитом
    scope: project
    in_force: true
  - kind: lookalike
    quote: Do not use ephemeral option, use flags instead
  - kind: lookalike
    quote: readme пока не трогай
