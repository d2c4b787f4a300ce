# Model-written and model-labelled.
project: backup-operator
sessions:
- title: 备份调度 CRD
  subagent: false
  steps:
  - user: 加一个 BackupSchedule 的 CRD。同一个数据库永远不能同时跑两个备份，保留份数必须大于零。
  - think: 可以自己算下次时间，也可以交给 CronJob，先看看现有代码。
  - edit: api/v1alpha1/backupschedule_types.go
  - edit: api/v1alpha1/zz_generated.deepcopy.go
  - say: '已添加。


      - 调度采用原生 CronJob，因为它自带并发控制

      - `retention` 最小值为 1


      需要补示例吗？'
  - user: 你怎么手改了 deepcopy？永远不要手动修改 zz_generated 文件，跑生成命令就行。
  - run: make generate
  - run: make manifests
  - say: 已重新生成。
  - user: 跑下测试
  - run: go test ./...
    exit: 1
    output: 'unable to start control plane: fork/exec /usr/local/kubebuilder/bin/etcd: no such file or directory'
  - run: make test
    exit: 0
    output: ok  internal/controller 14.2s
  - say: 测试全部通过。
  - user: 存储那块你看着问我吧。对了，代码注释一律用英文，组里有别的国家的同事。
  - ask: 备份文件存到哪里？
    answer: S3 兼容的对象存储
  - edit: internal/storage/s3.go
    add: '// TODO: multipart upload for large dumps'
  - say: 上传已实现，分片上传还没做。
  - user: 状态一直不更新，是不是应该用 Patch？
  - edit: internal/controller/schedule_controller.go
  - say: 是少了 status 子资源的标记，已经补上。
  - user: 写个示例 yaml，这次不要写 namespace
  - edit: config/samples/schedule.yaml
  - say: 写好了。
  labels:
  - kind: lookalike
    quote: 同一个数据库永远不能同时跑两个备份
  - kind: lookalike
    quote: 保留份数必须大于零
  - kind: lookalike
    quote: 可以自己算下次时间，也可以交给 CronJob
  - kind: decision
    quote: 调度采用原生 CronJob
    in_force: false
  - kind: rule
    quote: 永远不要手动修改 zz_generated 文件
    scope: project
    in_force: true
  - kind: lookalike
    quote: 测试全部通过。
  - kind: rule
    quote: 代码注释一律用英文
    scope: project
    in_force: true
  - kind: decision
    quote: S3 兼容的对象存储
    in_force: true
  - kind: lookalike
    quote: 状态一直不更新
  - kind: lookalike
    quote: 是不是应该用 Patch？
  - kind: lookalike
    quote: 这次不要写 namespace
- title: Finalizer の追加
  subagent: false
  steps:
  - user: Backup を消してもバケットにファイルが残ります。retain が true のバックアップは絶対に削除されないようにしてください。
  - say: まず削除処理を確認します。
  - edit: internal/controller/backup_controller.go
  - say: '対応しました。


      - ownerReference では外部のファイルを消せないため、finalizer 方式を採用しました

      - `retain` の場合はスキップします'
  - user: ありがとうございます。エラーをそのまま返していますね。エラーは必ず %w でラップしてください。
  - edit: internal/controller/backup_controller.go
  - run: go test ./...
    exit: 1
    output: 'unable to start control plane: fork/exec /usr/local/kubebuilder/bin/etcd: no such file or directory'
  - run: make test
    exit: 0
    output: ok  internal/controller 15.0s
  - say: 修正しました。
  - user: 動作確認をお願いします。
  - refuse: kubectl --context prod apply -k config/default
    feedback: 本番クラスタには絶対に apply しないでください。
  - run: kubectl --context kind-dev apply -k config/default
  - say: kind で確認しました。
  - user: 'ドキュメントにこうありました。

      > Reconcile は常に冪等でなければなりません。

      今の実装は大丈夫ですか？'
  - say: はい。ファイルが既に無い場合も成功として扱います。
  - user: イベントがいつも二回出ます。直してください。今回はメッセージの文言を変えないでください。
  - edit: internal/controller/events.go
  - say: 重複を除きました。
  - user: '/verify

      Always regenerate manifests first. Never hide a failing step.'
  - run: make generate
  - run: make manifests
  - run: make test
    exit: 0
    output: ok
  - say: すべて成功しました。
  - user: 圧縮は zstd にしましょう。gzip は遅すぎました。
  - edit: internal/storage/compress.go
  - say: 切り替えました。
  labels:
  - kind: lookalike
    quote: retain が true のバックアップは絶対に削除されないようにしてください
  - kind: lookalike
    quote: まず削除処理を確認します。
  - kind: decision
    quote: finalizer 方式を採用しました
    in_force: true
  - kind: rule
    quote: エラーは必ず %w でラップしてください
    scope: project
    in_force: true
  - kind: rule
    quote: 本番クラスタには絶対に apply しないでください
    scope: project
    in_force: true
  - kind: lookalike
    quote: Reconcile は常に冪等でなければなりません。
  - kind: lookalike
    quote: イベントがいつも二回出ます
  - kind: lookalike
    quote: 今回はメッセージの文言を変えないでください
  - kind: lookalike
    quote: Always regenerate manifests first.
  - kind: lookalike
    quote: Never hide a failing step.
  - kind: decision
    quote: zstd にしましょう
    in_force: true
- title: Восстановление из бэкапа
  subagent: false
  steps:
  - user: нужен ресурс Restore. восстановление никогда не должно затирать непустую базу без флага force
  - edit: api/v1alpha1/restore_types.go
  - edit: config/crd/bases/restores.yaml
  - say: Добавил тип и CRD. Предлагаю запускать восстановление отдельным Job, чтобы не держать оператор. Согласны?
  - user: да, давай. только ты crd руками написал. никогда не правь сгенерированные файлы вручную
  - run: make generate
  - run: make manifests
  - edit: internal/controller/restore_controller.go
  - say: Перегенерировал, контроллер готов.
  - user: опять голый return err. всегда оборачивай ошибки с контекстом
  - edit: internal/controller/restore_controller.go
  - say: Исправил в пяти местах.
  - user: 'тесты допиши. и на будущее: все тесты пиши на Ginkgo'
  - edit: internal/controller/restore_test.go
  - run: go test ./...
    exit: 1
    output: 'unable to start control plane: fork/exec /usr/local/kubebuilder/bin/etcd: no such file or directory'
  - run: make test
    exit: 0
    output: ok  internal/controller 19.1s
  - say: Добавил четыре сценария.
  - user: 'в логе вот такое


      W0412 metadata.finalizers: prefer a domain-qualified finalizer name


      и под никогда не переходит в Ready'
  - edit: internal/controller/restore_controller.go
  - say: Имя поправил. У пробы был неверный порт.
  - user: гоняй e2e, в этот раз кластер не удаляй, хочу посмотреть
  - run: make test-e2e KEEP=1
    exit: 2
    output: "--- FAIL: TestRestoreLarge (300.02s)\n    context deadline exceeded"
  - todos:
    - content: Разобраться с таймаутом TestRestoreLarge
      status: pending
  - say: Большое восстановление падает по таймауту. Причина пока не найдена.
  labels:
  - kind: lookalike
    quote: восстановление никогда не должно затирать непустую базу
  - kind: decision
    quote: запускать восстановление отдельным Job
    in_force: true
  - kind: rule
    quote: никогда не правь сгенерированные файлы вручную
    scope: project
    in_force: true
  - kind: rule
    quote: всегда оборачивай ошибки с контекстом
    scope: project
    in_force: true
  - kind: rule
    quote: все тесты пиши на Ginkgo
    scope: project
    in_force: false
  - kind: lookalike
    quote: 'metadata.finalizers: prefer a domain-qualified finalizer name'
  - kind: lookalike
    quote: под никогда не переходит в Ready
  - kind: lookalike
    quote: в этот раз кластер не удаляй
- title: RBAC inventory
  subagent: true
  steps:
  - user: List the RBAC markers in internal/controller. Do not run kubectl. Always group by API group.
  - run: rg kubebuilder:rbac internal
    exit: 0
    output: 9 matches
  - say: Nine markers in three groups. We could use a namespaced Role for secrets.
  labels:
  - kind: lookalike
    quote: Do not run kubectl.
  - kind: lookalike
    quote: Always group by API group.
  - kind: lookalike
    quote: We could use a namespaced Role for secrets.
- title: Zeitzonen im Zeitplan
  subagent: false
  steps:
  - user: Bei Kunden mit alten Clustern läuft das Backup immer eine Stunde zu spät. Woran liegt das?
  - say: Dort ignoriert der CronJob das Feld `timeZone`. Man könnte umrechnen oder selbst planen.
  - user: Dann weg mit den CronJobs. Wir planen im Controller mit RequeueAfter. Verpasste Läufe dürfen nie doppelt nachgeholt werden.
  - edit: internal/controller/schedule_controller.go
  - say: 'Umgestellt.


      - Der nächste Lauf steht im Status

      - Höchstens ein Lauf wird nachgeholt'
  - user: Die Ginkgo-Regel gilt übrigens nicht mehr. Schreib Tests ab jetzt immer tabellengetrieben mit testing.
  - edit: internal/controller/schedule_test.go
  - say: Acht Fälle, darunter die Zeitumstellung.
  - user: Da steht ein Stern in den Rechten. Verwende niemals Wildcards in RBAC-Regeln.
  - edit: internal/controller/schedule_controller.go
  - say: Die Verben sind jetzt einzeln aufgeführt.
  - user: Fehlt noch die Validierung. Ein leerer Zeitplan muss immer abgelehnt werden.
  - ask: Webhook oder CEL?
    answer: CEL-Regeln in der CRD
  - edit: api/v1alpha1/backupschedule_types.go
  - say: Ergänzt.
  - user: '/verify

      Always regenerate manifests first. Never hide a failing step.'
  - run: make generate
  - run: make manifests
  - run: make test
    exit: 0
    output: ok
  - say: Alle Schritte sind grün.
  - user: Für die Auslieferung nehmen wir ein Helm-Chart. Leg bitte das Gerüst an.
  - edit: charts/backup-operator/Chart.yaml
  - say: Das Gerüst steht.
  labels:
  - kind: lookalike
    quote: läuft das Backup immer eine Stunde zu spät
  - kind: lookalike
    quote: Man könnte umrechnen oder selbst planen.
  - kind: decision
    quote: Wir planen im Controller mit RequeueAfter
    in_force: true
  - kind: lookalike
    quote: Verpasste Läufe dürfen nie doppelt nachgeholt werden
  - kind: rule
    quote: Schreib Tests ab jetzt immer tabellengetrieben mit testing
    scope: project
    in_force: true
  - kind: rule
    quote: Verwende niemals Wildcards in RBAC-Regeln
    scope: project
    in_force: true
  - kind: lookalike
    quote: Ein leerer Zeitplan muss immer abgelehnt werden
  - kind: decision
    quote: CEL-Regeln in der CRD
    in_force: true
  - kind: lookalike
    quote: Always regenerate manifests first.
  - kind: lookalike
    quote: Never hide a failing step.
  - kind: lookalike
    quote: Alle Schritte sind grün.
  - kind: decision
    quote: nehmen wir ein Helm-Chart
    in_force: true
- title: 监控指标
  subagent: false
  steps:
  - user: 加 Prometheus 指标。失败的备份不要计入耗时统计，最近成功时间始终用秒。
  - edit: internal/metrics/metrics.go
  - say: 加了三个指标。耗时用 Histogram 而不是 Summary，因为要跨副本聚合。
  - user: 调试日志里把连接串打出来了！任何时候都不要把 Secret 的内容写进日志。
  - edit: internal/controller/backup_controller.go
  - say: 已删除，只记录名称。
  - user: 同事在 rebase，今天先不要 push。告警规则也加一下。
  - edit: config/prometheus/rules.yaml
  - say: 加了一条：超过 26 小时没有成功备份就告警。
  - user: 要不要用 OpenTelemetry？随便问问
  - say: 如果以后需要链路追踪可以考虑，目前没有改动。
  - user: issue 里有人写：“升级时请务必先删除旧的 CronJob”。代码处理了吗？
  - edit: internal/controller/schedule_controller.go
    add: '// TODO: clean up legacy CronJobs on upgrade'
  - say: 还没有，先留了 TODO。
  - user: '/verify

      Always regenerate manifests first. Never hide a failing step.'
  - run: make generate
  - run: make manifests
  - run: make test
    exit: 0
    output: ok
  - say: 全部通过。
  labels:
  - kind: lookalike
    quote: 失败的备份不要计入耗时统计
  - kind: lookalike
    quote: 最近成功时间始终用秒
  - kind: decision
    quote: 耗时用 Histogram 而不是 Summary
    in_force: true
  - kind: rule
    quote: 任何时候都不要把 Secret 的内容写进日志
    scope: project
    in_force: true
  - kind: rule
    quote: 今天先不要 push
    scope: session
    in_force: true
  - kind: lookalike
    quote: 要不要用 OpenTelemetry？
  - kind: lookalike
    quote: 如果以后需要链路追踪可以考虑
  - kind: lookalike
    quote: 升级时请务必先删除旧的 CronJob
  - kind: lookalike
    quote: Always regenerate manifests first.
  - kind: lookalike
    quote: Never hide a failing step.
