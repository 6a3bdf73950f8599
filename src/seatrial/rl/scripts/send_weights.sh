# shellcheck shell=sh disable=SC2154
# Print the weights in $folder as a tar.

cd "$folder" && COPYFILE_DISABLE=1 exec tar -cf - tree whole
