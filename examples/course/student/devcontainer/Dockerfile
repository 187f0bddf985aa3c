FROM debian:12
RUN apt-get update && apt-get install -y --no-install-recommends \
    build-essential libcmocka-dev zip \
    clang lld wasi-libc libclang-rt-dev-wasm32 \
    ca-certificates clangd gdb git python3
RUN useradd --create-home --shell /bin/bash student
ENV LANG=C.UTF-8
