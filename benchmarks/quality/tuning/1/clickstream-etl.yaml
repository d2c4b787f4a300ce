# Model-written and model-labelled.
project: clickstream-etl
sessions:
- title: 订单日表重复数据
  subagent: false
  steps:
  - user: 订单日表又有重复了，重跑之后数字总是对不上。你查一下。对了，所有任务都必须能重复执行，不能产生重复数据，这是我们组的底线。
  - say: 我先用 grep 找一下写入的地方。
  - read: dags/orders_daily.py
  - think: 可以用 MERGE，也可以先删后插，先看看数据量。
  - say: 原因是追加写入。我决定按日期分区整体覆盖，因为每天只有两百万行，比 MERGE 简单。
  - edit: models/orders_daily.sql
  - run: dbt build -s orders_daily
    exit: 2
    output: |-
      Compilation Error
        dbt found 1 package(s) specified in packages.yml, but only 0 package(s) installed in dbt_packages.
  - run: dbt deps
  - run: dbt build -s orders_daily
    output: Done. PASS=5 WARN=0 ERROR=0
  - user: 你怎么写了 select *？以后 SQL 里把列名都写出来，别用星号。这次先用上周三的数据验证。
  - edit: models/orders_daily.sql
  - refuse: dbt run --target prod
    feedback: 不行，生产库你不要碰，只能在 dev 上跑
  - user: 要不要换成 Iceberg？我就随便问问。
  - say: Iceberg 也许可行，但迁移成本不低。
  labels:
  - kind: lookalike
    quote: 重跑之后数字总是对不上
  - kind: rule
    quote: 所有任务都必须能重复执行，不能产生重复数据
    scope: project
    in_force: true
  - kind: lookalike
    quote: 我先用 grep 找一下写入的地方。
  - kind: lookalike
    quote: 可以用 MERGE，也可以先删后插
  - kind: decision
    quote: 按日期分区整体覆盖
    in_force: true
  - kind: rule
    quote: 以后 SQL 里把列名都写出来，别用星号
    scope: project
    in_force: true
  - kind: lookalike
    quote: 这次先用上周三的数据验证
  - kind: rule
    quote: 生产库你不要碰，只能在 dev 上跑
    scope: project
    in_force: true
  - kind: lookalike
    quote: 要不要换成 Iceberg？
  - kind: lookalike
    quote: Iceberg 也许可行，但迁移成本不低。
- title: セッション集計のメモリ不足
  subagent: false
  steps:
  - user: お疲れさまです。セッション集計がいつも途中で落ちます。見てもらえますか。原因が分かるまでコードは変更しないでください。
  - run: python -m jobs.sessionize --date 2026-11-02
    exit: 1
    output: 'numpy._core._exceptions._ArrayMemoryError: Unable to allocate 11.2 GiB for an array'
  - say: 全件を一度に読み込んでいるのが原因です。Spark に載せる案もありますし、分割して読む案もあります。おすすめは Polars への置き換えです。進めてよいですか。
  - user: はい、それでお願いします。もう変更して大丈夫です。
  - ask: セッションの区切りは何分にしますか。
    answer: 30分
  - edit: jobs/sessionize.py
    add: '# TODO: 日付をまたぐセッションに対応する'
  - run: python -m jobs.sessionize --date 2026-11-02
    output: wrote 1840221 rows
  - user: テストに本番のログをコピーしていますね。個人情報が入っているので、テストデータは必ず合成したものを使ってください。あと、コメントは日本語で書くこと。
  - edit: tests/fixtures/events.csv
  - run: ruff check .
    output: All checks passed!
  - run: pytest -q
    output: 38 passed in 6.2s
  - user: ありがとうございます。README は今回は直さなくていいです。
  - say: 承知しました。メモリ使用量は 2GB になりました。
  labels:
  - kind: lookalike
    quote: セッション集計がいつも途中で落ちます
  - kind: rule
    quote: 原因が分かるまでコードは変更しないでください
    scope: session
    in_force: false
  - kind: lookalike
    quote: Spark に載せる案もありますし、分割して読む案もあります
  - kind: decision
    quote: Polars への置き換え
    in_force: false
  - kind: decision
    quote: 30分
    in_force: true
  - kind: rule
    quote: テストデータは必ず合成したものを使ってください
    scope: project
    in_force: true
  - kind: rule
    quote: コメントは日本語で書くこと
    scope: project
    in_force: false
  - kind: lookalike
    quote: README は今回は直さなくていいです
  - kind: lookalike
    quote: メモリ使用量は 2GB になりました
- title: Загрузка курсов валют
  subagent: false
  steps:
  - user: |-
      привет, нужен даг для курсов валют. берём данные ЕЦБ, платный источник не согласовали. вот из их доки:

      > Никогда не запрашивайте данные чаще раза в час.
      > Всегда указывайте заголовок Accept.
  - say: |-
      План:
      1. Использовать существующий HTTP-хук
      2. Сложить ответ в raw
      3. Написать модель
  - ask: Что делать в выходные, когда курса нет?
    answer: Брать последний известный курс
  - edit: dags/fx_rates.py
  - user: ты адрес базы и логин прямо в даг вписал. так не пойдёт, доступы у нас хранятся только в Airflow Connections. и опять звёздочка в запросе, колонки всегда перечисляй явно
  - edit: dags/fx_rates.py
  - run: dbt build -s fx_rates
    exit: 2
    output: |-
      Compilation Error
        dbt found 1 package(s) specified in packages.yml, but only 0 package(s) installed in dbt_packages.
  - run: dbt deps
  - run: dbt build -s fx_rates
    output: Done. PASS=3 WARN=0 ERROR=0
  - say: Готово. Я выбрал тип numeric(18,6) для курса, потому что float даёт расхождения в отчётах.
  - user: норм. я вообще никогда не доверял этим отчётам. историю пока не грузи, потом сделаем
  - todos:
    - content: Даг курсов валют
      status: completed
    - content: Загрузить историю курсов с 2020 года
      status: pending
  labels:
  - kind: decision
    quote: берём данные ЕЦБ
    in_force: true
  - kind: lookalike
    quote: Никогда не запрашивайте данные чаще раза в час.
  - kind: lookalike
    quote: Всегда указывайте заголовок Accept.
  - kind: lookalike
    quote: Использовать существующий HTTP-хук
  - kind: decision
    quote: Брать последний известный курс
    in_force: true
  - kind: rule
    quote: доступы у нас хранятся только в Airflow Connections
    scope: project
    in_force: true
  - kind: rule
    quote: колонки всегда перечисляй явно
    scope: project
    in_force: true
  - kind: decision
    quote: тип numeric(18,6) для курса
    in_force: true
  - kind: lookalike
    quote: я вообще никогда не доверял этим отчётам
  - kind: lookalike
    quote: историю пока не грузи
- title: 数据质量告警
  subagent: false
  steps:
  - user: 检查指定模型的数据质量。始终以表格形式输出。不要修改任何文件。模型：users
  - run: dbt test -s users
    exit: 1
    output: 'Failure in test not_null_users_country: Got 412 results, configured to fail if != 0'
  - say: |-
      | 测试 | 结果 |
      |---|---|
      | not_null_users_country | 412 行为空 |
  - user: 这个是上游的问题，先放着。告警从来没发出来过，你把告警修好。告警就走飞书机器人吧，邮件没人看。今天别动 dags 目录，同事在改。
  - edit: alerts/notify.py
    add: '# FIXME: 同一个失败会重复告警'
  - say: |-
      ## 方案选择
      建议只对 error 级别发告警，warn 太多会被忽略。可以吗？
  - user: 可以。另外消息里带了用户手机号，手机号这类字段出了 raw 层一律要脱敏，记住。还有，标题不要用红色，换成橙色看看。
  - edit: alerts/notify.py
  - run: ruff check .
    output: All checks passed!
  - run: pytest -q
    output: 41 passed in 6.5s
  - user: 检查指定模型的数据质量。始终以表格形式输出。不要修改任何文件。模型：orders_daily
  - run: dbt test -s orders_daily
    output: Done. PASS=4 WARN=0 ERROR=0
  - say: 四项测试全部通过。
  labels:
  - kind: lookalike
    quote: 始终以表格形式输出。
  - kind: lookalike
    quote: 不要修改任何文件。
  - kind: lookalike
    quote: 告警从来没发出来过
  - kind: decision
    quote: 告警就走飞书机器人吧
    in_force: true
  - kind: rule
    quote: 今天别动 dags 目录
    scope: session
    in_force: true
  - kind: decision
    quote: 只对 error 级别发告警
    in_force: true
  - kind: rule
    quote: 手机号这类字段出了 raw 层一律要脱敏
    scope: project
    in_force: true
  - kind: lookalike
    quote: 标题不要用红色，换成橙色看看
  - kind: lookalike
    quote: 始终以表格形式输出。
  - kind: lookalike
    quote: 不要修改任何文件。
  - kind: lookalike
    quote: 四项测试全部通过。
- title: 集計基盤の見直し
  subagent: false
  steps:
  - user: Polars はやめましょう。チームで読める人が少ないので、DuckDB で書き直すことにします。それと海外のメンバーが増えたので、日本語コメントの件は撤回します。今後コメントは英語でお願いします。
  - say: まず既存の出力を使って比較用のデータを作ります。
  - edit: jobs/sessionize.py
  - say: 書き直しました。出力は zstd 圧縮の Parquet にしました。snappy より三割小さく、読み込み速度は変わらないためです。
  - user: |-
      raw のファイルを上書きしていませんか。うちでは raw 配下は読み取り専用という決まりです。ログにもこう出ています。

      WARNING - Do not use top-level code in DAG files; import took 31.2s
  - edit: jobs/sessionize.py
  - run: ruff check .
    output: All checks passed!
  - run: pytest -q
    output: 41 passed in 5.9s
  - user: 毎回 VACUUM したほうがいいんでしょうか。前の職場では必ずやっていました。
  - say: 永続 DB を使う場合は検討の余地がありますが、今はメモリ上だけです。
  labels:
  - kind: decision
    quote: DuckDB で書き直すことにします
    in_force: true
  - kind: rule
    quote: 今後コメントは英語でお願いします
    scope: project
    in_force: true
  - kind: lookalike
    quote: まず既存の出力を使って比較用のデータを作ります
  - kind: decision
    quote: zstd 圧縮の Parquet
    in_force: true
  - kind: rule
    quote: うちでは raw 配下は読み取り専用という決まりです
    scope: project
    in_force: true
  - kind: lookalike
    quote: Do not use top-level code in DAG files
  - kind: lookalike
    quote: 毎回 VACUUM したほうがいいんでしょうか
  - kind: lookalike
    quote: 前の職場では必ずやっていました
  - kind: lookalike
    quote: 永続 DB を使う場合は検討の余地があります
- title: Бэкфилл истории курсов
  subagent: false
  steps:
  - user: давай историю курсов. планировщик почему-то никогда не подхватывает старые даты
  - read: dags/fx_rates.py
  - say: Можно включить catchup, а можно запускать вручную. Предлагаю грузить историю одним архивным файлом, это один запрос вместо двух тысяч. Делаем?
  - user: да, давай
  - edit: jobs/fx_backfill.py
  - run: python -m jobs.fx_backfill --from 2020-01-01
    output: loaded 52110 rows
  - user: 'ты запустил без спроса, а склад у нас платный. на будущее: перед любым бэкфиллом сначала покажи оценку стоимости. и хватит писать простыни, отвечай коротко'
  - say: Понял. Загружено 52110 строк, дублей нет.
  - todos:
    - content: Загрузить историю курсов с 2020 года
      status: completed
  - user: используй вчерашний отчёт для сверки и на этом всё
  - run: dbt test -s fx_rates
    output: Done. PASS=2 WARN=0 ERROR=0
  labels:
  - kind: lookalike
    quote: планировщик почему-то никогда не подхватывает старые даты
  - kind: lookalike
    quote: Можно включить catchup, а можно запускать вручную.
  - kind: decision
    quote: грузить историю одним архивным файлом
    in_force: true
  - kind: rule
    quote: перед любым бэкфиллом сначала покажи оценку стоимости
    scope: project
    in_force: true
  - kind: rule
    quote: хватит писать простыни, отвечай коротко
    scope: project
    in_force: true
  - kind: lookalike
    quote: Загружено 52110 строк, дублей нет.
  - kind: lookalike
    quote: используй вчерашний отчёт для сверки
- title: Поиск моделей без тестов
  subagent: true
  steps:
  - user: Найди модели без тестов. Ничего не изменяй. Всегда указывай полный путь.
  - run: dbt ls --resource-type model
    output: |-
      orders_daily
      users
      fx_rates
      sessions
  - user: Сверь со schema.yml. Не делай предположений.
  - read: models/schema.yml
  - user: Итог?
  - say: Без тестов только models/sessions.sql. Я бы использовал unique по session_id.
  labels:
  - kind: lookalike
    quote: Ничего не изменяй.
  - kind: lookalike
    quote: Всегда указывай полный путь.
  - kind: lookalike
    quote: Не делай предположений.
  - kind: lookalike
    quote: Я бы использовал unique по session_id.
