#include <string.h>

#include "tour.h"

void start(int *tour) {
    int other[CITIES];
    nearest_neighbours(tour, 0);
    for (int first = 1; first < CITIES; first++) {
        nearest_neighbours(other, first);
        if (length(other) < length(tour)) memcpy(tour, other, sizeof other);
    }
}
