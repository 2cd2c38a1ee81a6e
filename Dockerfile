FROM python:3.15-slim AS build
WORKDIR /source
COPY pyproject.toml requirements.lock README.md ./
COPY app app
COPY migrations migrations
RUN python -m venv /opt/crowdsense \
    && /opt/crowdsense/bin/pip install --no-cache-dir -c requirements.lock .

FROM python:3.15-slim
RUN useradd --uid 10001 crowdsense && install -d -o crowdsense -m 700 /data
COPY --from=build /opt/crowdsense /opt/crowdsense
ENV PATH=/opt/crowdsense/bin:$PATH CROWDSENSE_DATA_DIR=/data
USER 10001
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s \
    CMD ["python", "-c", "import httpx; httpx.get('http://127.0.0.1:8000/healthz', trust_env=False).raise_for_status()"]
CMD ["crowdsense", "serve", "--host", "0.0.0.0", "--port", "8000"]
