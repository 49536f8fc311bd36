"""Verifies a registration and a sign-in with Debian's python3-fido2. Reads them as JSON, and prints the algorithm."""

import json
import sys

from fido2.client import ClientData
from fido2.ctap2 import AttestationObject, AuthenticatorData
from fido2.server import Fido2Server
from fido2.utils import websafe_decode


def unpack(ceremony):
    state = {"challenge": ceremony["options"]["challenge"], "user_verification": "required"}
    return state, lambda name: websafe_decode(ceremony["response"]["response"][name])


given = json.load(sys.stdin)
server = Fido2Server({"id": given["rpId"], "name": "Shop"})

state, part = unpack(given["registration"])
client_data, attestation = ClientData(part("clientDataJSON")), AttestationObject(part("attestationObject"))
credential = server.register_complete(state, client_data, attestation).credential_data

state, part = unpack(given["signIn"])
server.authenticate_complete(
    state,
    [credential],
    websafe_decode(given["signIn"]["response"]["rawId"]),
    ClientData(part("clientDataJSON")),
    AuthenticatorData(part("authenticatorData")),
    part("signature"),
)
print(type(credential.public_key).__name__)
