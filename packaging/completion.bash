# Completion for bash. The options come from the program's own --help.
_shaderpixel() {
    local word=$2 before=$3 command=() choices
    case ${COMP_WORDS[1]} in render | pack | export | check | list | bench | new) ((COMP_CWORD > 1)) && command=("${COMP_WORDS[1]}") ;; esac
    case $before,$word in
        --view,*) choices='lit diffuse specular ao shadow depth steps boxes normal' ;;
        --quality,*) choices='high medium low auto' ;;
        --as,*) choices='solid window canvas' ;;
        --format,*) choices='png ppm y4m raw' ;;
        --bits,*) choices='8 16' ;;
        --post,*) choices='film ink tube' ;;
        new,*) choices='solid volume glass window canvas post' ;;
        *,-*) choices=$("$1" "${command[@]}" --help | grep -o '^  [-a-z,]*' | grep -o -e '--.*') ;;
        *) ((COMP_CWORD == 1)) && choices='render pack export check list bench new' ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}
complete -o default -F _shaderpixel shaderpixel
