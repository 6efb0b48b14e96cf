"""The host's certificate as a download, for phones that will not go on without trusting it."""

from pathlib import Path

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route


def trust_routes(certificate: Path | None) -> list[Route]:
    if certificate is None:
        return []
    from ofrenda.server.hosting.certificate import authority  # slow to import, and seldom needed

    content = authority(certificate)

    async def download(request: Request) -> Response:
        headers = {"Cache-Control": "no-store"}
        return Response(content, headers=headers, media_type="application/x-x509-ca-cert")

    return [Route("/certificate.crt", download)]
