# The image of docker-compose.yml's batch job and Browser.
FROM python:3.11-slim
COPY . /source
RUN pip install --no-cache-dir /source && rm -rf /source
ENV TEMPOCUT_HOME=/state/home TEMPOCUT_CACHE=/state/cache
ENTRYPOINT ["tempocut"]
