FROM @BASE_IMAGE@
USER root
# The swap needs it. Both arms get it, so that the library is their only difference.
RUN command -v patchelf || { apt-get update && apt-get install -y --no-install-recommends patchelf; }
