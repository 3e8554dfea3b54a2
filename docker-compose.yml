# NEO4J_PASSWORD=... docker compose up
name: tempocut

x-tempocut: &tempocut
  build: .
  # Sharing the server's network makes localhost:7687 right both here and in the web browser.
  network_mode: service:neo4j
  environment:
    NEO4J_URI: bolt://localhost:7687
    NEO4J_PASSWORD: ${NEO4J_PASSWORD:?set NEO4J_PASSWORD, of 8 characters or more}
  volumes:
    - tempocut-state:/state
  depends_on:
    neo4j:
      condition: service_healthy

services:
  neo4j:
    image: neo4j:5.26
    environment:
      NEO4J_AUTH: neo4j/${NEO4J_PASSWORD:?set NEO4J_PASSWORD, of 8 characters or more}
      NEO4J_server_memory_heap_max__size: 1g
      NEO4J_dbms_usage__report_enabled: "false"
      NEO4J_client_allow__telemetry: "false"
    ports:
      - 127.0.0.1:7687:7687
      - 127.0.0.1:7474:7475
    volumes:
      - neo4j-data:/data
    healthcheck:
      # The server logs "Started." even when its database is offline, so ask it a query.
      test:
        - CMD-SHELL
        - NEO4J_USERNAME=neo4j NEO4J_PASSWORD="$${NEO4J_AUTH#neo4j/}" cypher-shell 'RETURN 1'
      interval: 30s
      timeout: 30s
      retries: 5
      start_period: 120s
    restart: unless-stopped

  # Loads WordNet and solves it, then ends. Run again, it writes only what has changed.
  build:
    <<: *tempocut
    command: [build]

  # Neo4j Browser with the guide, at http://localhost:7474.
  browser:
    <<: *tempocut
    command: [browse, --no-open, --host, 0.0.0.0, --port, "7475"]
    init: true
    restart: unless-stopped

volumes:
  neo4j-data:
  tempocut-state:
