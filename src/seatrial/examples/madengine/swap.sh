# swap.sh LIBRARY ROOT: put LIBRARY in place of every RCCL under ROOT.
# A search path would not do: PyTorch and the ROCm wheels each load a copy of their own.
set -eu
unresolved() { ldd "$1" 2>/dev/null | awk '/not found/ { print $1 }'; }

copies=$(find "$2" -xdev -type f -name 'librccl.so*')
[ -n "$copies" ] || { echo "swap: this image has no librccl.so to replace" >&2; exit 1; }
printf '%s\n' "$copies" | while IFS= read -r copy; do
    before=$(unresolved "$copy")
    # Each copy finds its dependencies by its own RUNPATH, which the new one must keep.
    runpath=$(patchelf --print-rpath "$copy")
    cp --remove-destination "$1" "$copy"
    if [ -n "$runpath" ]; then patchelf --set-rpath "$runpath" "$copy"; else patchelf --remove-rpath "$copy"; fi
    for name in $(unresolved "$copy"); do
        printf '%s\n' "$before" | grep -qxF "$name" ||
            { echo "swap: the library needs $name, which $copy cannot find. Build it in the base image." >&2; exit 1; }
    done
    echo "swap: replaced $copy"
done
