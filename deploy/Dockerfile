# From the checkout's root: docker build -f deploy/Dockerfile -t daybook .
FROM python:3.10-slim-bullseye AS build
RUN apt-get update && apt-get install -y --no-install-recommends gcc libc6-dev libpq-dev
COPY . /source
RUN python -m venv /opt/daybook \
    && PIP_CONSTRAINT=/source/constraints.txt /opt/daybook/bin/pip install "/source[postgres]"

FROM python:3.10-slim-bullseye
# The client programs bring libpq, and make and restore backups.
RUN apt-get update && apt-get install -y --no-install-recommends postgresql-client \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --system daybook && install -d -o daybook -m 700 /data
COPY --from=build /opt/daybook /opt/daybook
ENV PATH=/opt/daybook/bin:$PATH DAYBOOK_DATA_DIR=/data
USER daybook
VOLUME /data
EXPOSE 8000
CMD ["daybook", "serve", "--host", "0.0.0.0"]
