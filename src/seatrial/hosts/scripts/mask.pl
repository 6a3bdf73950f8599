# Copy stdin to stdout as it comes, with *** for each $SEATRIAL_MASK_N. mask.sh says what the end mark is for.
$end = "\036seatrial-end\n";
@texts = ($end, map { $ENV{"SEATRIAL_MASK_$_"} } 0 .. $ENV{SEATRIAL_MASKS} - 1);
$any = join "|", map quotemeta, @texts;
open ANSWER, ">&=7";
binmode STDIN;
binmode STDOUT;

sub put {
    for (my $done = 0; $done < length $_[0];) { $done += syswrite(STDOUT, $_[0], 1 << 20, $done) || exit 1 }
}

# Where the first text may start whose end has yet to be read.
sub undecided {
    my $first = length $held;
    for my $text (@texts) {
        my $at = length($held) - length $text;
        while (($at = index $held, substr($text, 0, 1), $at + 1) >= 0 && $at < $first) {
            $first = $at if substr($text, 0, length($held) - $at) eq substr $held, $at;
        }
    }
    $first;
}

$held = "";
do {
    $more = sysread STDIN, $held, 1 << 16, length $held;
    my ($cut, $done, $out, $ended) = ($more ? undecided() : length $held, 0, "");
    while ($held =~ /$any/go && $-[0] < $cut) {
        $out .= substr $held, $done, $-[0] - $done;
        $done = $+[0];
        if (substr($held, $-[0], $done - $-[0]) eq $end) { $ended = 1 } else { $out .= "***" }
    }
    $cut = $done if $done > $cut;
    put($out . substr $held, $done, $cut - $done);
    $held = substr $held, $cut;
    syswrite ANSWER, "written\n" if $ended;
} while ($more);
