# shellcheck shell=sh disable=SC2154
# A gate's first request: unpack the project, run its $build in its $prefix, and put the arms' $files in place.
# It leaves the $teardown for the end. The files go outside the host's own folder, so that plain hosts have them under one path.

mkdir "$root/jobs/$id/copy" && cd "$root/jobs/$id/copy" && tar -xf "$SEATRIAL_SOURCE" && cd "./$prefix" || exit
rm -rf "${SEATRIAL_SOURCE%/tree/*}"
if [ -n "$teardown" ]; then
    (umask 077 && printf %s "$teardown" >"$root/jobs/$id/teardown") || exit
fi
if [ -n "$on_slurm" ]; then
    bin=$root/jobs/$id/bin
    mkdir "$bin" && printf '#!/bin/sh\n%s\n' "$srun" >"$bin/srun" && chmod +x "$bin/srun" && : >"$bin/steps" || exit
    # Any other srun runs this as its prolog, in place of the site's.
    site=$(scontrol show config | sed -n 's|^SrunProlog *= */|/|p')
    printf '#!/bin/sh\necho unwatched >>"${0%%/*}/steps"\nexec %s "$@"\n' "${site:-true}" >"$bin/unwatched" && chmod +x "$bin/unwatched" || exit
fi
(eval "$build_env" && exec_command "$build") || exit
[ -z "$container_writes" ] || (umask 066 && mkdir -p "$work/gate-out/$id") || exit
sums() { for tree; do (cd "$tree" && find . -type f -exec cksum {} +); done | LC_ALL=C sort; }
for keys in $files; do
    place=$work/gate-${keys%%,*}
    set --
    for key in $(echo "$keys" | tr , ' '); do set -- "$@" "$root/$key/tree/."; done
    # A command of an earlier gate may have written to it.
    [ -d "$place" ] && [ "$(sums "$place")" = "$(sums "$@")" ] && touch "$place" && continue
    rm -rf "$place"
    make_private "$place.$$" && cd "$place.$$" || exit
    for tree; do cp -R "$tree" . || exit; done
    # Programs ask for a library by its soname, whatever the file is called.
    for library in "$root/${keys%%,*}"/tree/lib*.so*; do
        library=${library##*/}
        for name in so so.1 so.2; do
            [ ! -f "$library" ] || [ -e "${library%%.so*}.$name" ] || ln -s "$library" "${library%%.so*}.$name"
        done
    done
    [ -d "$place" ] || mv "$place.$$" "$place" || exit
done
[ -z "$container_writes" ] || for keys in $files; do chmod go+rx "$work/gate-${keys%%,*}" || exit; done
