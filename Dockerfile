FROM python:3.13-slim AS build
COPY . /source
RUN python -m venv /opt/parlour && /opt/parlour/bin/pip install --no-cache-dir "/source[postgres]"

FROM python:3.13-slim
COPY --from=build /opt/parlour /opt/parlour
RUN useradd --system parlour && install -d -o parlour /data
USER parlour
ENV PARLOUR_DATA=/data
VOLUME /data
EXPOSE 8377
ENTRYPOINT ["/opt/parlour/bin/parlour"]
