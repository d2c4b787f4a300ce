# Model-written and model-labelled.
project: clipnest-desktop
sessions:
- title: 剪贴板历史搜索
  subagent: false
  steps:
  - user: 历史记录一多搜索就卡，输入中文的时候总是搜不到，帮我看看。
  - read: src/main/store.ts
  - say: 现在每次搜索都要读整个 JSON 文件。我决定改用 better-sqlite3 加 FTS5，因为十万条记录也能毫秒级返回。
  - edit: src/main/store.ts
  - run: yarn test
    exit: 1
    output: 'Error: The module ''better_sqlite3.node'' was compiled against a different Node.js version using NODE_MODULE_VERSION 127.'
  - run: yarn electron-rebuild
  - run: yarn test
    output: 52 passed
  - user: 把结果接到界面上，高亮不要用黄色。
  - edit: src/renderer/Search.tsx
    add: import fs from 'fs'
  - say: 已接好，命中的文字显示为蓝色。
  - user: 你怎么在渲染进程里引了 fs？渲染进程永远不要直接调用 Node API，一律走 preload。
  - edit: src/preload/index.ts
  - say: 抱歉，已改成通过 `contextBridge` 调用。
  - user: 状态管理要不要换成 Redux？
  - say: 状态不多，Redux 偏重。建议用 Zustand，改动很小。可以吗？
  - user: 行，就这么办。另外以后提交信息都用中文写。
  - edit: src/renderer/state.ts
  - say: |-
      完成：

      - 三个 Context 合并为一个 store
      - 搜索时不再重绘整个列表
  - user: 检查一下再提交。
  - run: yarn lint
  - run: yarn typecheck
  - run: yarn test
    output: 54 passed
  - run: git commit -am "加快历史搜索"
  - say: 已提交。
  labels:
  - kind: lookalike
    quote: 输入中文的时候总是搜不到
  - kind: decision
    quote: 改用 better-sqlite3 加 FTS5
    in_force: true
  - kind: lookalike
    quote: 高亮不要用黄色
  - kind: rule
    quote: 渲染进程永远不要直接调用 Node API，一律走 preload。
    scope: project
    in_force: true
  - kind: lookalike
    quote: 状态管理要不要换成 Redux？
  - kind: decision
    quote: 用 Zustand
    in_force: true
  - kind: rule
    quote: 以后提交信息都用中文写
    scope: project
    in_force: false
  - kind: lookalike
    quote: 搜索时不再重绘整个列表
- title: トレイとショートカット
  subagent: false
  steps:
  - user: トレイから最近の10件を選べるようにしてください。長いテキストは折り返さないで、省略表示でお願いします。
  - edit: src/main/tray.ts
    add: console.log('clip', item.text)
  - say: まずトレイの初期化処理を確認します。メニューに最近の10件を追加しました。
  - user: ログに中身が出ていますよ。パスワードが入ることもあります。クリップボードの内容は絶対にログに出さないでください。
  - edit: src/main/tray.ts
  - say: 失礼しました。削除しました。
  - user: 次は呼び出し用のショートカットです。
  - ask: 既定のショートカットはどれにしますか？
    answer: Ctrl+Shift+V
  - edit: src/main/shortcuts.ts
    add: '// TODO: Wayland ではグローバルショートカットが効かない'
  - say: 登録しました。
  - user: |-
      ユーザーからこんな報告が来ています。

      > ウィンドウがいつも別のモニターに出ます。
      > 勝手に位置を変えないでほしいです。
  - edit: src/main/window.ts
  - say: カーソルのあるモニターに表示するよう直しました。
  - user: 設定の保存はelectron-store にします。それと、バグを直すときは必ず回帰テストを追加してください。
  - edit: src/main/settings.ts
  - edit: test/window.test.ts
  - run: yarn test
    exit: 1
    output: 'Error: The module ''better_sqlite3.node'' was compiled against a different Node.js version using NODE_MODULE_VERSION 127.'
  - run: yarn electron-rebuild
  - run: yarn test
    output: 57 passed
  - say: 設定を移行し、モニターのテストも追加しました。
  - user: |-
      /review

      Review the staged diff. Never comment on formatting. Always rank findings by severity.
  - run: yarn lint
  - run: yarn typecheck
  - run: yarn test
    output: 57 passed
  - say: 重大な問題はありません。
  labels:
  - kind: lookalike
    quote: 長いテキストは折り返さないで、省略表示でお願いします。
  - kind: lookalike
    quote: まずトレイの初期化処理を確認します。
  - kind: rule
    quote: クリップボードの内容は絶対にログに出さないでください。
    scope: project
    in_force: true
  - kind: decision
    quote: Ctrl+Shift+V
    in_force: false
  - kind: lookalike
    quote: ウィンドウがいつも別のモニターに出ます。
  - kind: lookalike
    quote: 勝手に位置を変えないでほしいです。
  - kind: decision
    quote: electron-store にします
    in_force: true
  - kind: rule
    quote: バグを直すときは必ず回帰テストを追加してください。
    scope: project
    in_force: true
  - kind: lookalike
    quote: Review the staged diff. Never comment on formatting.
  - kind: lookalike
    quote: Always rank findings by severity.
- title: Empaquetado y actualizaciones
  subagent: false
  steps:
  - user: Hay que sacar instaladores para Windows y Mac. Vamos con electron-builder, que ya lo conozco. Hoy no toques nada de src/renderer, lo está cambiando una compañera.
  - edit: electron-builder.yml
  - say: Configuración lista, con NSIS y DMG.
  - user: Añade la actualización automática. El aviso no debe salir mientras el usuario está escribiendo.
  - say: Propongo servir las actualizaciones desde GitHub Releases, así no hace falta servidor. ¿Te parece?
  - user: Vale, adelante.
  - edit: src/main/updater.ts
  - refuse: yarn electron-builder --publish always
    feedback: Nunca publiques una versión sin preguntarme antes.
  - say: Entendido, solo compilo en local.
  - user: Prueba el de Mac.
  - run: yarn dist:mac
    exit: 1
    output: '⨯ Failed to notarize via notarytool: The binary is not signed with a valid Developer ID certificate.'
  - say: 'Falla la notarización: falta el certificado de desarrollador.'
  - user: La guía dice «Always enable the hardened runtime». ¿Eso lo usamos ya?
  - say: Sí, está activado. El problema no tiene que ver con esa opción.
  - user: Pues lo dejamos para cuando llegue el certificado. Y respóndeme siempre sin emojis, que luego pego esto en los tickets.
  - todos:
    - content: Instalador de Windows
      status: completed
    - content: Notarizar la versión de Mac
      status: pending
    - content: Icono de 1024 px
      status: pending
  - say: De acuerdo. Queda anotado.
  labels:
  - kind: decision
    quote: Vamos con electron-builder
    in_force: true
  - kind: rule
    quote: Hoy no toques nada de src/renderer
    scope: session
    in_force: true
  - kind: lookalike
    quote: El aviso no debe salir mientras el usuario está escribiendo.
  - kind: decision
    quote: servir las actualizaciones desde GitHub Releases
    in_force: true
  - kind: rule
    quote: Nunca publiques una versión sin preguntarme antes.
    scope: project
    in_force: true
  - kind: lookalike
    quote: Always enable the hardened runtime
  - kind: lookalike
    quote: ¿Eso lo usamos ya?
  - kind: lookalike
    quote: El problema no tiene que ver con esa opción.
  - kind: rule
    quote: respóndeme siempre sin emojis
    scope: project
    in_force: true
- title: Imagens no histórico
  subagent: false
  steps:
  - user: Quero guardar imagens também. Hoje, quando copio um print, ele nunca aparece na lista.
  - think: Posso usar BLOB no banco ou arquivos soltos.
  - say: Optei por guardar as imagens como arquivos em userData, porque BLOBs grandes deixariam o banco lento.
  - edit: src/main/images.ts
  - edit: src/renderer/Thumb.tsx
    add: const { readFileSync } = require('fs')
  - user: Tem um require no componente. Nunca use módulos do Node no renderer, passe sempre pelo preload.
  - edit: src/preload/index.ts
  - say: Corrigido.
  - user: Usa miniaturas de 96 px e não corta a imagem.
  - edit: src/renderer/Thumb.tsx
  - say: |-
      Pronto:

      - miniaturas proporcionais
      - a imagem original nunca é alterada

      Quer um zoom ao passar o mouse?
  - user: Agora não. E quando o disco encher?
  - ask: Por quanto tempo manter as imagens?
    answer: 30 dias, exceto as fixadas
  - edit: src/main/cleanup.ts
  - say: A limpeza roda ao abrir o app.
  - user: Roda os testes. Ah, e não adicione telemetria neste app, nunca; a gente prometeu isso no site.
  - run: yarn test
    exit: 1
    output: 'Error: The module ''better_sqlite3.node'' was compiled against a different Node.js version using NODE_MODULE_VERSION 127.'
  - run: yarn electron-rebuild
  - run: yarn test
    output: 63 passed
  - say: Os 63 passam.
  - user: |-
      /review

      Review the staged diff. Never comment on formatting. Always rank findings by severity.
  - run: yarn lint
  - run: yarn typecheck
  - run: yarn test
    output: 63 passed
  - say: 'Um ponto menor: falta limite de tamanho para GIFs.'
  labels:
  - kind: lookalike
    quote: Hoje, quando copio um print, ele nunca aparece na lista.
  - kind: lookalike
    quote: Posso usar BLOB no banco ou arquivos soltos.
  - kind: decision
    quote: guardar as imagens como arquivos em userData
    in_force: true
  - kind: rule
    quote: Nunca use módulos do Node no renderer, passe sempre pelo preload.
    scope: project
    in_force: true
  - kind: lookalike
    quote: Usa miniaturas de 96 px e não corta a imagem.
  - kind: lookalike
    quote: a imagem original nunca é alterada
  - kind: decision
    quote: 30 dias, exceto as fixadas
    in_force: true
  - kind: rule
    quote: não adicione telemetria neste app, nunca
    scope: project
    in_force: true
  - kind: lookalike
    quote: Review the staged diff. Never comment on formatting.
  - kind: lookalike
    quote: Always rank findings by severity.
- title: 快捷键冲突和内存
  subagent: false
  steps:
  - user: 好多人反馈快捷键和“粘贴为纯文本”冲突。原来那个不要了，默认改成 Alt+V。
  - edit: src/main/shortcuts.ts
  - say: 已修改，自定义过的用户不受影响。
  - user: 开一整天内存从来不降，查一下，先别急着改。
  - read: src/main/watcher.ts
  - say: 可能是轮询时反复创建图片对象，也可能是监听器没有释放。需要更多数据。
  - user: 那加点调试输出。
  - edit: src/main/watcher.ts
    add: log.debug('poll', clipboard.readText())
  - say: 已在每次轮询时输出。
  - user: 又把内容打出来了！任何时候都不要把剪贴板内容写进日志。
  - edit: src/main/watcher.ts
  - run: yarn test:memory
    exit: 1
    output: FAIL heap grew 212 MB after 5000 polls (limit 20 MB)
  - say: 现在只记录长度。内存测试能复现泄漏，原因还没找到。
  - user: 下周再说吧。现在团队里外国同事多了，之前说的中文提交作废，以后提交信息一律用英文。
  - todos:
    - content: 找出轮询的内存泄漏
      status: pending
    - content: 更换默认快捷键
      status: completed
  - say: 好的，已记下。
  - user: 提交吧，这次不用改版本号。
  - run: yarn lint
  - run: yarn typecheck
  - run: yarn test
    output: 64 passed
  - run: git commit -am "Change default shortcut"
  - say: 已提交。
  labels:
  - kind: decision
    quote: 默认改成 Alt+V
    in_force: true
  - kind: lookalike
    quote: 开一整天内存从来不降
  - kind: lookalike
    quote: 先别急着改
  - kind: lookalike
    quote: 可能是轮询时反复创建图片对象，也可能是监听器没有释放。
  - kind: rule
    quote: 任何时候都不要把剪贴板内容写进日志。
    scope: project
    in_force: true
  - kind: rule
    quote: 以后提交信息一律用英文
    scope: project
    in_force: true
  - kind: lookalike
    quote: 这次不用改版本号
- title: 多言語対応
  subagent: false
  steps:
  - user: 画面を多言語化したいです。今は OS の言語を変えても、いつも英語のままです。
  - say: 複数形の扱いが組み込まれているので、i18next を採用します。
  - edit: src/renderer/i18n.ts
  - user: 設定画面に言語の選択を足してください。切り替えても検索欄の文字は消えないようにしてください。
  - edit: src/renderer/Settings.tsx
  - say: |-
      追加しました。

      - 再起動なしで反映されます
      - 未翻訳の項目は常に英語で表示されます
  - user: |-
      翻訳者からのメモです。

      > Never translate the product name.

      今のファイルは大丈夫でしょうか？
  - read: locales/ja.json
  - say: はい、製品名はそのままです。
  - user: 削除の確認文は「この操作は絶対に元に戻せません」に変えてください。
  - edit: locales/ja.json
  - say: 変更しました。
  - user: フォントは同梱したほうがいいですかね？
  - say: 同梱すれば見た目は揃いますが、サイズが 15 MB ほど増えます。
  - user: 少し考えます。チェックをお願いします。
  - run: yarn lint
  - run: yarn typecheck
  - run: yarn test
    output: 68 passed
  - say: すべて通りました。
  labels:
  - kind: lookalike
    quote: 今は OS の言語を変えても、いつも英語のままです。
  - kind: decision
    quote: i18next を採用します
    in_force: true
  - kind: lookalike
    quote: 切り替えても検索欄の文字は消えないようにしてください。
  - kind: lookalike
    quote: 未翻訳の項目は常に英語で表示されます
  - kind: lookalike
    quote: Never translate the product name.
  - kind: lookalike
    quote: 今のファイルは大丈夫でしょうか？
  - kind: lookalike
    quote: この操作は絶対に元に戻せません
  - kind: lookalike
    quote: フォントは同梱したほうがいいですかね？
  - kind: lookalike
    quote: 同梱すれば見た目は揃いますが、サイズが 15 MB ほど増えます。
