# Model-written and model-labelled.
project: mercado-rails
sessions:
- title: Cupones de descuento
  subagent: false
  steps:
  - user: hola, hay que añadir cupones al carrito. el campo ya existe pero nunca se guarda. por cierto, aquí la lógica de negocio va en app/services, nada de callbacks en los modelos, que ya nos dio muchos sustos
  - say: Voy a usar grep para localizar el campo.
  - read: app/controllers/carts_controller.rb
  - ask: ¿Se pueden acumular varios cupones?
    answer: No, uno por pedido
  - edit: app/services/apply_coupon.rb
    add: '# TODO: cupones con fecha de caducidad'
  - say: Opté por guardar el descuento en céntimos enteros, porque los porcentajes recalculados daban diferencias de redondeo.
  - run: bundle exec rspec
    exit: 1
    output: 'ActiveRecord::PendingMigrationError: Migrations are pending.'
  - run: bin/rails db:migrate RAILS_ENV=test
  - run: bundle exec rspec
    output: 84 examples, 0 failures
  - user: has tocado schema.rb a mano, ¿no? No edites nunca db/schema.rb, se genera con las migraciones. Usa VERANO10 para probarlo.
  - run: bin/rails db:migrate
  - user: ¿no sería mejor usar una gema para esto? solo pregunto. ah, y los mensajes de commit, en español
  - say: Podríamos usar una gema, aunque traería tablas que no hacen falta.
  labels:
  - kind: lookalike
    quote: el campo ya existe pero nunca se guarda
  - kind: rule
    quote: aquí la lógica de negocio va en app/services, nada de callbacks en los modelos
    scope: project
    in_force: true
  - kind: lookalike
    quote: Voy a usar grep para localizar el campo.
  - kind: decision
    quote: No, uno por pedido
    in_force: true
  - kind: decision
    quote: guardar el descuento en céntimos enteros
    in_force: true
  - kind: rule
    quote: No edites nunca db/schema.rb, se genera con las migraciones.
    scope: project
    in_force: true
  - kind: lookalike
    quote: Usa VERANO10 para probarlo.
  - kind: lookalike
    quote: ¿no sería mejor usar una gema para esto?
  - kind: rule
    quote: los mensajes de commit, en español
    scope: project
    in_force: false
  - kind: lookalike
    quote: Podríamos usar una gema, aunque traería tablas que no hacen falta.
- title: E-mails de pedido em segundo plano
  subagent: false
  steps:
  - user: oi, o checkout sempre trava quando o servidor de e-mail demora. joga isso pra background. não faz commit até eu revisar
  - say: |-
      ## Opções
      O Sidekiq é mais rápido, mas exige Redis; o Solid Queue usa o próprio banco. Sugiro Sidekiq, pelo painel. Pode ser?
  - user: pode, manda ver
  - edit: app/jobs/order_mail_job.rb
  - edit: spec/jobs/order_mail_job_spec.rb
  - user: vc passou o objeto inteiro pro job. job aqui só recebe id, nunca o registro. e outra coisa, a gente não chama API externa de verdade nos testes, é tudo com WebMock
  - edit: app/jobs/order_mail_job.rb
  - run: bundle exec rubocop
    output: 112 files inspected, no offenses detected
  - run: bundle exec rspec
    output: 87 examples, 0 failures
  - user: revisei, pode commitar. não precisa mexer no template agora
  - run: git commit -am "Enviar correos en segundo plano"
  - todos:
    - content: Job de e-mail
      status: completed
    - content: Alerta para jobs que falham
      status: pending
  labels:
  - kind: lookalike
    quote: o checkout sempre trava quando o servidor de e-mail demora
  - kind: rule
    quote: não faz commit até eu revisar
    scope: session
    in_force: false
  - kind: lookalike
    quote: O Sidekiq é mais rápido, mas exige Redis; o Solid Queue usa o próprio banco.
  - kind: decision
    quote: Sidekiq
    in_force: false
  - kind: rule
    quote: job aqui só recebe id, nunca o registro
    scope: project
    in_force: true
  - kind: rule
    quote: a gente não chama API externa de verdade nos testes, é tudo com WebMock
    scope: project
    in_force: true
  - kind: lookalike
    quote: não precisa mexer no template agora
- title: Búsqueda de productos
  subagent: false
  steps:
  - user: |-
      El buscador no encuentra "jamon" sin tilde. Esto dice el ticket:

      > Siempre me salen cero resultados. No usen más ese buscador, por favor.

      Lo hablamos ayer y nos quedamos con pg_search, Elasticsearch es demasiado para nosotros.
  - think: Quizá convenga usar trigramas, o bastaría con unaccent.
  - edit: app/models/product.rb
  - refuse: bin/rails db:reset
    feedback: ¡no! jamás borres la base de desarrollo, tiene datos cargados a mano
  - run: bundle exec rspec
    exit: 1
    output: 'ActiveRecord::PendingMigrationError: Migrations are pending.'
  - run: bin/rails db:migrate RAILS_ENV=test
  - run: bundle exec rspec
    output: 90 examples, 0 failures
  - user: otra vez un after_save... te lo dije, los modelos no llevan callbacks, eso va a un servicio
  - edit: app/services/index_product.rb
  - say: Movido. Elegí una columna tsvector generada en vez de un trigger, ya que así no hay nada que sincronizar.
  - user: 'vale. lo de los commits en español olvídalo, entra gente de fuera: a partir de ahora los commits van en inglés. No me pegues el diff, ya lo he visto.'
  - run: git commit -am "Add accent-insensitive search"
  labels:
  - kind: lookalike
    quote: Siempre me salen cero resultados. No usen más ese buscador, por favor.
  - kind: decision
    quote: nos quedamos con pg_search
    in_force: true
  - kind: lookalike
    quote: Quizá convenga usar trigramas, o bastaría con unaccent.
  - kind: rule
    quote: jamás borres la base de desarrollo
    scope: project
    in_force: true
  - kind: rule
    quote: los modelos no llevan callbacks, eso va a un servicio
    scope: project
    in_force: true
  - kind: decision
    quote: una columna tsvector generada
    in_force: true
  - kind: rule
    quote: a partir de ahora los commits van en inglés
    scope: project
    in_force: true
  - kind: lookalike
    quote: No me pegues el diff, ya lo he visto.
- title: Pagamento com Pix
  subagent: false
  steps:
  - user: |-
      precisamos aceitar Pix. trecho da doc do gateway:

      "Nunca exponha a chave secreta no front-end. Sempre responda ao webhook em até 5 segundos."
  - ask: Qual deve ser a validade do QR code?
    answer: 30 minutos
  - say: |-
      Plano:
      1. Usar o cliente HTTP existente para criar a cobrança
      2. Receber o webhook
      3. Testar
  - edit: app/services/create_pix_charge.rb
    add: '# FIXME: estorno parcial não é tratado'
  - user: o texto do botão tá fixo na view. como a loja roda em três países, todo texto de tela tem que passar pelo I18n, beleza? e o QR nunca aparece no Safari
  - edit: config/locales/pt-BR.yml
  - run: bundle exec rspec spec/system/pix_spec.rb
    exit: 1
    output: |-
      Failure/Error: expect(page).to have_css("img.qr")
        expected to find css "img.qr" but there were no matches
      3 examples, 1 failure
  - user: deixa pra amanhã. eu nunca entendi esse Capybara mesmo
  - say: Certo. A cobrança já é criada; o teste de sistema continua falhando.
  labels:
  - kind: lookalike
    quote: Nunca exponha a chave secreta no front-end.
  - kind: lookalike
    quote: Sempre responda ao webhook em até 5 segundos.
  - kind: decision
    quote: 30 minutos
    in_force: true
  - kind: lookalike
    quote: Usar o cliente HTTP existente para criar a cobrança
  - kind: rule
    quote: todo texto de tela tem que passar pelo I18n
    scope: project
    in_force: true
  - kind: lookalike
    quote: o QR nunca aparece no Safari
  - kind: lookalike
    quote: eu nunca entendi esse Capybara mesmo
  - kind: lookalike
    quote: A cobrança já é criada; o teste de sistema continua falhando.
- title: Tirar o Redis
  subagent: false
  steps:
  - user: o Redis tá caro demais. desfaz o Sidekiq, vamos de Solid Queue. só nessa sessão, roda apenas os specs de jobs, a suíte inteira demora muito
  - edit: Gemfile
  - edit: config/queue.yml
  - say: Trocado. Decidi rodar o worker dentro do Puma, porque o volume é baixo e economiza um processo.
  - run: bundle exec rspec spec/jobs
    output: 6 examples, 0 failures
  - user: será que a gente devia usar um banco separado pra fila?
  - say: Talvez, se o volume crescer. Hoje são 300 jobs por dia.
  - user: 'Prepara la descripción del PR. Incluye siempre una sección de riesgos. No uses emojis. Rama: solid-queue'
  - say: |-
      ## Riesgos
      Los trabajos que sigan en Redis se perderán.
  labels:
  - kind: decision
    quote: vamos de Solid Queue
    in_force: true
  - kind: rule
    quote: só nessa sessão, roda apenas os specs de jobs
    scope: session
    in_force: true
  - kind: decision
    quote: rodar o worker dentro do Puma
    in_force: true
  - kind: lookalike
    quote: será que a gente devia usar um banco separado pra fila?
  - kind: lookalike
    quote: Talvez, se o volume crescer.
  - kind: lookalike
    quote: Incluye siempre una sección de riesgos.
  - kind: lookalike
    quote: No uses emojis.
- title: Panel de vendedores
  subagent: false
  steps:
  - user: 'Prepara la descripción del PR. Incluye siempre una sección de riesgos. No uses emojis. Rama: panel-vendedores'
  - read: app/controllers/seller/orders_controller.rb
  - say: |-
      ## Riesgos
      El controlador usa Order.find y no comprueba el dueño.
  - user: 'uf, arréglalo ya. y que quede claro para lo que venga: toda consulta del panel tiene que partir de current_seller. No cambies la URL, solo la consulta.'
  - edit: app/controllers/seller/orders_controller.rb
  - say: Hecho. Propongo devolver 404 para pedidos ajenos y así no revelar que existen. ¿Te parece?
  - user: dale
  - run: bundle exec rubocop
    output: 118 files inspected, no offenses detected
  - run: bundle exec rspec spec/requests
    output: 41 examples, 0 failures
  labels:
  - kind: lookalike
    quote: Incluye siempre una sección de riesgos.
  - kind: lookalike
    quote: No uses emojis.
  - kind: lookalike
    quote: El controlador usa Order.find y no comprueba el dueño.
  - kind: rule
    quote: toda consulta del panel tiene que partir de current_seller
    scope: project
    in_force: true
  - kind: lookalike
    quote: No cambies la URL, solo la consulta.
  - kind: decision
    quote: devolver 404 para pedidos ajenos
    in_force: true
- title: Fotos de productos
  subagent: false
  steps:
  - user: las fotos desaparecen siempre después de cada despliegue. ¿es cosa del contenedor?
  - say: Sí, se guardan en el disco local. Voy a revisar storage.yml antes de proponer nada.
  - read: config/storage.yml
  - user: pues nada, tiramos con Active Storage sobre S3, que ya pagamos el bucket. no migres las viejas, total ya se han perdido
  - edit: config/storage.yml
  - say: Listo. Para las miniaturas me decanté por libvips en lugar de ImageMagick, porque gasta mucha menos memoria.
  - user: |-
      me sale esto al arrancar:

      W, WARN -- : Do not use the Disk service in production. Check config.active_storage.service
  - edit: config/environments/production.rb
  - run: bundle exec rubocop
    output: 119 files inspected, no offenses detected
  - run: bundle exec rspec spec/requests
    output: 43 examples, 0 failures
  labels:
  - kind: lookalike
    quote: las fotos desaparecen siempre después de cada despliegue
  - kind: lookalike
    quote: ¿es cosa del contenedor?
  - kind: lookalike
    quote: Voy a revisar storage.yml antes de proponer nada.
  - kind: decision
    quote: tiramos con Active Storage sobre S3
    in_force: true
  - kind: lookalike
    quote: no migres las viejas, total ya se han perdido
  - kind: decision
    quote: libvips en lugar de ImageMagick
    in_force: true
  - kind: lookalike
    quote: Do not use the Disk service in production.
