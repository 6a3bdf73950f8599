# library sha256:@LIBRARY_SHA256@
COPY library swap.sh /opt/seatrial/
RUN sh /opt/seatrial/swap.sh /opt/seatrial/library /
