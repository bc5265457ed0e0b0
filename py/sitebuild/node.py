"""The steps of the build that run under Node.js."""

import json
import subprocess
import sys
from typing import Any

from sitebuild.paths import SITEBUILD


def run_node(script: str, request: object) -> Any:
    """Give JSON to a script of this folder, and return the JSON that it prints."""
    command = ["node", str(SITEBUILD / script)]
    done = subprocess.run(command, input=json.dumps(request).encode(), stdout=subprocess.PIPE)
    if done.returncode:
        sys.exit(f"The build stopped in {script}.")
    return json.loads(done.stdout)
