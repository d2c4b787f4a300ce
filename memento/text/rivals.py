"""Things of which a project picks one. Each line is a set of rivals."""

from functools import cache

from memento.text.terms import terms_of_words

RIVALS = """
tabs spaces
single double
before after
enable disable
light dark
sync async
named default
absolute relative
camelcase snake kebab pascalcase
uppercase lowercase
rebase merge squash
english spanish german french portuguese russian chinese japanese polish italian dutch
npm pnpm yarn bun
pip uv poetry pipenv conda pdm
maven gradle
jest vitest mocha
pytest unittest
rspec minitest
playwright cypress selenium puppeteer
eslint biome oxlint
prettier biome dprint
ruff black flake8 pylint
mypy pyright
webpack vite rollup esbuild parcel
postgres postgresql mysql mariadb sqlite mongodb mongo dynamodb
redis memcached valkey
kafka rabbitmq sqs nats
prisma drizzle typeorm sequelize knex kysely
react vue svelte angular
redux zustand jotai mobx
express fastify koa hono
django flask fastapi
axios fetch ky
requests httpx aiohttp
moment dayjs luxon
zod yup joi valibot
pandas polars
tailwind bootstrap
wkhtmltopdf weasyprint reportlab dompdf
celery rq dramatiq huey
sidekiq resque
terraform pulumi opentofu
nginx caddy traefik
elasticsearch opensearch meilisearch typesense algolia
docker podman
rest graphql grpc
json yaml toml xml csv parquet
sendgrid mailgun postmark
stripe paypal adyen braintree
auth0 keycloak clerk cognito
vercel netlify heroku
polling websockets sse
"""


@cache
def rivals() -> dict[str, frozenset[str]]:
    """Each term's rivals."""
    found: dict[str, frozenset[str]] = {}
    for line in RIVALS.strip().splitlines():
        words = line.split()
        group = {(stems or [word])[0] for word, stems in zip(words, terms_of_words(words), strict=True)}
        for term in group:
            found[term] = found.get(term, frozenset()) | (group - {term})
    return found
