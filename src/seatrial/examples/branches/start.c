#include "tour.h"

void start(int *tour) { nearest_neighbours(tour, 0); }
