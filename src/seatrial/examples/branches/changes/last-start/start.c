#include "tour.h"

void start(int *tour) { nearest_neighbours(tour, CITIES - 1); }
