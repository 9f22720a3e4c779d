FROM python:3.13-slim

WORKDIR /opt/homestretch
# The dependencies come first, so that a change to the source does not install them again.
COPY requirements/play.txt .
RUN python3 -m venv venv
RUN venv/bin/pip install --no-cache-dir --no-deps --only-binary :all: --requirement play.txt
COPY pyproject.toml README.md LICENSE ./
COPY src src
RUN venv/bin/pip install --no-cache-dir --no-deps --no-build-isolation .

# A new volume takes its owner from this folder.
RUN install -d -m 700 -o 1000 -g 1000 /data
USER 1000:1000
VOLUME /data
ENV PATH=/opt/homestretch/venv/bin:$PATH
ENV HOMESTRETCH_DATA=/data HOMESTRETCH_CACHE=/data/cache
ENV HOMESTRETCH_HOST=0.0.0.0 HOMESTRETCH_PORT=8357
EXPOSE 8357
HEALTHCHECK CMD python3 -c "import httpx; httpx.get('http://127.0.0.1:$HOMESTRETCH_PORT/readyz', trust_env=False).raise_for_status()"
CMD ["homestretch", "serve"]
