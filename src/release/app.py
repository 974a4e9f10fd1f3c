"""Makes the single page into a game that can be installed, and that starts with no network.

usage: app.py PAGE SITE, where SITE already has the icons.
"""

import hashlib
import json
import pathlib
import sys

SOURCES = pathlib.Path(__file__).parent / "app"
POLICY_ADDITIONS = {
    "default-src 'none';": " manifest-src 'self';",
    "img-src": " 'self'",
    "worker-src": " 'self'",
}


def source(name: str) -> str:
    return (SOURCES / name).read_text("utf-8")


def with_wider_policy(page: str) -> str:
    before, policy = page.split('"Content-Security-Policy" content="')
    policy, after = policy.split('"', 1)
    for place, addition in POLICY_ADDITIONS.items():
        start, end = policy.split(place)
        policy = start + place + addition + end
    return f'{before}"Content-Security-Policy" content="{policy}"{after}'


def write_app(single_page: str, site: pathlib.Path) -> None:
    icons = sorted(site.glob("icons/*.png"))
    # Any change is a new release to a browser, even if the version stays the same.
    digest = hashlib.sha256(single_page.encode())
    for file in [*icons, *sorted(SOURCES.iterdir()), pathlib.Path(__file__)]:
        digest.update(file.read_bytes())
    release = digest.hexdigest()[:16]

    head, body = with_wider_policy(single_page).split("</head>")
    body, end = body.split("</body>")
    script = f"  <script>\n{source('updates.js')}  </script>\n"
    files = {
        "index.html": f"{head}{source('head.html')}</head>{body}{script}</body>{end}",
        "manifest.json": source("manifest.json"),
    }
    stored = json.dumps([*files, *(f"icons/{icon.name}" for icon in icons)])
    worker = source("service-worker.js").replace("{{files}}", stored)
    for name, text in {**files, "service-worker.js": worker}.items():
        (site / name).write_text(text.replace("{{release}}", release), "utf-8")


if __name__ == "__main__":
    write_app(pathlib.Path(sys.argv[1]).read_text("utf-8"), pathlib.Path(sys.argv[2]))
