#include "tour.h"

void improve(int *tour) { (void)tour; }
