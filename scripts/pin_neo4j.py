"""Print the Maven coordinates and SHA-256 of each jar of a Neo4j release.

    uv run scripts/pin_neo4j.py 5.26.30 > common/pins/neo4j.txt

It needs Maven, which resolves the release's runtime dependencies.
"""

import hashlib
import subprocess
import sys
import tempfile
from pathlib import Path

POM = """<project>
  <modelVersion>4.0.0</modelVersion>
  <groupId>tempocut</groupId><artifactId>pins</artifactId><version>0</version>
  <dependencies><dependency>
    <groupId>org.neo4j</groupId><artifactId>neo4j</artifactId><version>{version}</version>
  </dependency></dependencies>
</project>"""


def resolve(version: str) -> list[str]:
    """Return a line `group:artifact:jar[:classifier]:version:scope:path` for each jar."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "pom.xml").write_text(POM.format(version=version))
        options = "includeScope=runtime outputAbsoluteArtifactFilename=true outputFile=jars.txt"
        command = ["mvn", "-q", "-B", "dependency:list", *(f"-D{o}" for o in options.split())]
        subprocess.run(command, cwd=folder, check=True, stdout=sys.stderr)
        lines = Path(folder, "jars.txt").read_text().splitlines()
    return [line.split()[0] for line in lines if ":jar:" in line]


if __name__ == "__main__":
    for line in resolve(sys.argv[1]):
        group, artifact, _, *classifier, version, _, path = line.split(":")
        sha256 = hashlib.sha256(Path(path[: path.rindex(".jar") + 4]).read_bytes()).hexdigest()
        print(":".join([group, artifact, version, *classifier]), sha256)
