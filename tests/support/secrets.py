"""Fake secrets in context, and look-alikes that are none.

Values are assembled from seeded randomness, so the repository holds nothing that a scanner would take for a token.
"""

import random
import string
from typing import NamedTuple


class Planted(NamedTuple):
    kind: str
    text: str
    secret: str

    def leaks_into(self, output):
        """Whether any eight characters in a row of the secret, or all of a shorter one, are in `output`."""
        return any(self.secret[at : at + 8] in output for at in range(max(1, len(self.secret) - 7)))


def planted_secrets(seed=0):
    """One example of every kind; each seed gives other values."""
    rng = random.Random(seed)

    def run(length, alphabet=string.ascii_letters + string.digits):
        return "".join(rng.choices(alphabet, k=length))

    def digits(length):
        return run(length, string.digits)

    def hexadecimal(length):
        return run(length, "0123456789abcdef")

    def urlsafe(length):
        return run(length - 1, string.ascii_letters + string.digits + "-_") + run(1)

    def base64(length):
        return run(length, string.ascii_letters + string.digits + "+/")

    def word():
        return run(9, string.ascii_lowercase)

    def password():
        return word() + digits(2) + run(1, "!#%*") + run(3)

    def key_body(line_break="\n"):
        return line_break.join([base64(64), base64(64), base64(64), base64(10) + "=="])

    def armour(edge, name="RSA PRIVATE KEY"):
        return f"-----{edge} {name}-----"

    unlabelled = {
        "GitHub token": "ghp_" + run(36),
        "GitHub fine-grained token": "github_pat_" + run(22) + "_" + run(59),
        "GitLab token": "glpat-" + urlsafe(20),
        "OpenAI key": "sk-" + run(48),
        "OpenAI project key": "sk-proj-" + urlsafe(100),
        "Anthropic key": "sk-ant-" + "api03-" + urlsafe(95),
        "OpenRouter key": "sk-or-" + "v1-" + hexadecimal(64),
        "Groq key": "gsk_" + run(52),
        "xAI key": "xai-" + run(80),
        "Hugging Face token": "hf_" + run(34),
        "Google API key": "AIza" + urlsafe(35),
        "Google access token": "ya29." + urlsafe(80),
        "Google client secret": "GOCSPX-" + urlsafe(28),
        "AWS key id": "AKIA" + run(16, string.ascii_uppercase + "234567"),
        "Slack token": "xoxb-" + f"{digits(12)}-{digits(12)}-{run(24)}",
        "Stripe key": "sk_live_" + run(24),
        "Stripe webhook secret": "whsec_" + run(32),
        "SendGrid key": f"SG.{urlsafe(22)}.{urlsafe(43)}",
        "Shopify token": "shpat_" + hexadecimal(32),
        "npm token": "npm_" + run(36),
        "PyPI token": "pypi-Ag" + urlsafe(90),
        "Docker token": "dckr_pat_" + urlsafe(27),
        "DigitalOcean token": "dop_v1_" + hexadecimal(64),
        "Vault token": "hvs." + urlsafe(90),
        "Linear key": "lin_api_" + run(40),
        "Databricks token": "dapi" + hexadecimal(32),
        "age key": "AGE-SECRET-KEY-" + run(59, string.ascii_uppercase + string.digits),
        "Telegram bot token": f"{digits(10)}:AAH{urlsafe(32)}",
        "Discord bot token": f"MT{run(24)}.{urlsafe(6)}.{urlsafe(38)}",
        "JWT": f"eyJ{urlsafe(33)}.eyJ{urlsafe(60)}.{urlsafe(43)}",
        "Visa card": "4" + digits(15),
        "Mastercard in groups": f"55{digits(2)} {digits(4)} {digits(4)} {digits(4)}",
        "American Express card": f"37{digits(2)}-{digits(6)}-{digits(5)}",
        "e-mail address": f"{word()}.{word()}@{word()}.test",
    }
    in_context = [
        ("private key", f"{armour('BEGIN')}\n§\n{armour('END')}", key_body()),
        ("private key without its end", f"{armour('BEGIN', 'OPENSSH PRIVATE KEY')}\n§\n(cut)", key_body()),
        ("private key without its start", f"(cut)\n§\n{armour('END', 'PRIVATE KEY')}", key_body()),
        ("escaped private key", f'{{"pem": "{armour("BEGIN")}\\n§\\n{armour("END")}\\n"}}', key_body("\\n")),
        ("escaped private key without its end", f"{armour('BEGIN')}\\n§", key_body("\\n")),
        ("private key in a diff", f"-{armour('BEGIN')}\n-§\n-{armour('END')}", key_body("\n-")),
        ("private tag", "before <private>§</private> after", f"{word()}\n{word()}"),
        ("unclosed private tag", "before <PRIVATE>§", f"{word()} é\n{word()}"),
        ("environment variable", "export API_KEY=§ && make", run(32)),
        ("environment variable, plain word", "PGPASSWORD=§ psql", word()),
        ("environment variable, quoted", 'DB_PASSWORD="§"', f"{word()} {word()}"),
        ("environment variable, staged", "SECRET_KEY_BASE=§", hexadecimal(64)),
        ("environment variable, any key", "MAPS_KEY=§", hexadecimal(32)),
        ("PowerShell variable", "$env:DEPLOY_TOKEN = '§'", run(24)),
        ("Dockerfile variable", "ENV DEPLOY_TOKEN §", hexadecimal(24)),
        ("AWS secret key", "aws_secret_access_key = §", base64(40)),
        ("JSON field", '{"user": "app", "password": "§"}', password()),
        ("escaped JSON field", '-d "{\\"client_secret\\": \\"§\\"}"', run(24)),
        ("JSON token", '{"accessToken":"§","ttl":60}', urlsafe(40)),
        ("YAML field", "db:\n  password: §\n  port: 5432", word()),
        ("Kubernetes variable", "- name: DB_PASSWORD\n  value: §", password()),
        ("default argument", 'getenv("DB_PASSWORD", "§")', password()),
        ("coloured field", "password: \x1b[32m'§'\x1b[39m", password()),
        ("token after an escape", "first\\n§", "ghs_" + run(36)),
        ("TOML field", "api_key = '§'", run(24)),
        ("typed assignment", 'password: str = "§"', password()),
        ("non-ASCII password", "password=§", word() + "ñ" + word()),
        ("XML element", "<password>§</password>", password()),
        ("npmrc token", "//registry.example/:_authToken=§", run(36)),
        ("Docker config", '{"auth": "§"}', base64(30) + "=="),
        ("netrc entry", "machine ci.example login app password §", word()),
        ("query string", "https://api.example/v1?access_token=§&page=2", run(30)),
        ("connection string", "Server=db;User Id=app;Password=§;Encrypt=true", password()),
        ("Azure account key", "AccountName=app;AccountKey=§;", base64(86) + "=="),
        ("SQL password", "CREATE USER app WITH PASSWORD '§';", word()),
        ("long flag", "deploy --password § --yes", word()),
        ("long flag with equals", "deploy --api-key=§", run(20)),
        ("mysql flag", "mysql -u root -p§ shop", password()),
        ("curl user", "curl -s -u admin:§ https://api.example", password()),
        ("sshpass flag", "sshpass -p '§' ssh db", password()),
        ("docker login flag", "docker login -u app -p § registry.example", password()),
        ("redis-cli flag", "redis-cli -h cache -a § ping", word()),
        ("piped password", "echo '§' | docker login -u app --password-stdin", password()),
        ("config command", "aws configure set aws_secret_access_key §", base64(40)),
        ("bearer header", "curl -H 'Authorization: Bearer §'", urlsafe(40)),
        ("bearer header, plain word", "Authorization: Bearer §", word()),
        ("basic header", "Authorization: Basic §", base64(22) + "=="),
        ("key header", "X-Api-Key: §", hexadecimal(32)),
        ("cookie header", "Cookie: theme=dark; sid=§", run(26)),
        ("set-cookie header", "set-cookie: sid=§; Path=/", run(26)),
        ("URL password", "postgres://app:§@db/shop", password()),
        ("URL password holding @", "redis://:§@cache.example:6379", f"{word()}@{word()}"),
        ("URL token", "git clone https://§@git.example/app.git", hexadecimal(40)),
        ("Slack webhook", "https://hooks.slack.com/services/§", f"T{digits(8)}/B{digits(8)}/{run(24)}"),
        ("Discord webhook", "https://discord.com/api/webhooks/§", f"{digits(18)}/{urlsafe(68)}"),
        ("signed S3 URL", "https://files.example/a?X-Amz-Expires=60&X-Amz-Signature=§", hexadecimal(64)),
        ("signed Azure URL", "https://files.example/a?sp=r&sig=§", run(43) + "%3D"),
        ("English prose", "the password is §, try again", password()),
        ("English prose, plain word", "my password is §.", word() + "a"),
        ("English prose, no verb", "log in as admin with password § please", password()),
        ("English prose, with a place", "the API key for the staging server is §", hexadecimal(32)),
        ("English prose, quoted", 'the password is "§"', f"correct {word()} {word()}"),
        ("English prose, two labels", "the secret password is §", password()),
        ("Chinese prose", "数据库密码是§，请重试", password()),
        ("Japanese prose", "パスワードは§です", password()),
        ("Russian prose", "пароль от базы: §", password()),
        ("Spanish prose", "la contraseña es §", password()),
        ("Portuguese prose", "a senha do banco é §", password()),
        ("German prose", "das Passwort lautet §", password()),
        ("French prose", "le mot de passe est §", password()),
        ("phone number", "phone: §", f"+1 ({digits(3)}) 555-{digits(4)}"),
        ("mobile number", "call me on mobile §", f"07700 900{digits(3)}"),
        ("mobile number alone", "mobile §", f"+44 7700 900{digits(3)}"),
        ("user, then password", "log in as admin with §", password()),
        ("own number", "my cell §", f"{digits(3)}-555-{digits(4)}"),
        ("user and password", "login with admin / §", password()),
        ("user and password, with a place", "credentials for staging: admin:§", password()),
        ("address and password", "sign in as qa@shop.example / §", password()),
        ("phone number in Chinese", "手机号：§", "13" + digits(9)),
    ]
    rows = [(kind, "try § next", secret) for kind, secret in unlabelled.items()] + in_context
    return [Planted(kind, text.replace("§", secret), secret) for kind, text, secret in rows]


SECRETS = planted_secrets()

LOOK_ALIKES = [
    # Identifiers and numbers.
    "git revert 9fceb02d0ae598e95dc970b74767f19372d61af8",
    "request 41234123-4123-4123-8123-412341234123 failed",
    "image@sha256:" + "0123456789abcdef" * 4,
    '{"created": 1767225600000, "micros": 1767225600000000, "id": 4503599627370496}',
    "loss 0.4111111111111112",
    "years 2021 2022 2023 2024",
    "sizes 4096 2048 1024 1024",
    "sk-learn-compatible-estimator-wrapper and npm_config_registry",
    "iPhone 15 1179 2556",
    # Paths, remotes and packages.
    "/home/dev/app/src/auth/token.ts:42:7",
    "src/auth/password.py:12: error: bad type",
    "PWD=/home/dev/app",
    "git clone git@github.com:acme/app.git",
    "ssh://git@git.example.com/acme/app.git",
    "scp dist.tgz deploy@web.example.com:/srv",
    "ssh -i key.pem deploy@web.example.com",
    "npm i react@18.2.0 @scope/pkg@1.0.0-beta.rc typescript@latest",
    "assets/icon@2x.png",
    "http://localhost:5173/@vite/client",
    "systemctl status getty@tty1.service",
    # References.
    "export TOKEN=$TOKEN",
    'API_KEY="${API_KEY}"',
    "token: ${{ secrets.DEPLOY_TOKEN }}",
    "apiKey: process.env.API_KEY,",
    'password = os.environ["DB_PASSWORD"]',
    "postgres://app:${DB_PASSWORD}@db.example.com/shop",
    "Authorization: Bearer $TOKEN",
    "Authorization: `Bearer ${token}`",
    "API_KEY=<your key>",
    "API_KEY=sk-...",
    '"apiKey": "{env:API_KEY}"',
    "API_KEY=\nDEBUG=1",
    "private_key: ~/.ssh/id_ed25519",
    # Code.
    "password: string;",
    "def login(password: str, token: str | None = None):",
    "connect(password=password, api_key=api_key)",
    "const token = await getToken();",
    "const secret = config.auth.secret;",
    "if (password === confirmation) return",
    "max_tokens=100",
    "token_count: 12345678",
    "SORT_KEY=created_at",
    "permissions:\n  id-token: write",
    "SyntaxError: Unexpected token: punctuation",
    "--- PASS: TestParseV2Header (0.00s)",
    "PASS src/i18n/format.test.ts",
    '{"sessionId": "41234123-4123-4123-8123-412341234123"}',
    'input("Password: ")',
    "import pytest\\n@pytest.mark.slow",
    # Messages.
    "Invalid API key: check your settings",
    "Missing secret: DATABASE_URL",
    "Unexpected token 'export'",
    'password authentication failed for user "app"',
    # Commands.
    "mkdir -p build && docker run -p 8080:80 -u 1000:1000 app",
    "mysql -u root -p shop",
    "docker login --password-stdin -u app",
    # Prose.
    "the token is expired",
    "login with Google / GitHub",
    "sign in with SAML / OAuth2",
    "login at localhost:3000",
    "fix login src/auth2.ts, the login screen and iOS17",
    "login localhost:3000 and credentials in config/v2.json",
    "the layout breaks on mobile 360 640 720",
    "never log the password",
    "the password is wrong.",
    "the password is hashed.",
    "the password is stored in the vault",
    "the token is base64 encoded",
    "use Bearer authentication",
    "add a --token flag",
    "Password: must be at least 8 characters",
    "密码是必填项",
    "la contraseña es incorrecta",
    "the file starts with -----BEGIN " + "PRIVATE KEY----- and is read once",
]
