FROM python:3.13-slim AS build
ARG EXTRAS=postgres
COPY . /source
RUN python -m venv /opt/parlour && /opt/parlour/bin/pip install --no-cache-dir "/source[$EXTRAS]"

FROM python:3.13-slim
COPY --from=build /opt/parlour /opt/parlour
RUN useradd --system parlour && install -d -o parlour /data
USER parlour
# This user has no home, so the image model and its embeddings are kept on the volume.
ENV PARLOUR_DATA=/data XDG_CACHE_HOME=/data/cache
VOLUME /data
EXPOSE 8377
ENTRYPOINT ["/opt/parlour/bin/parlour"]
