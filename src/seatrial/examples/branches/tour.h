enum { CITIES = 60 };

double distance(int from, int to);
double length(const int *tour);
void nearest_neighbours(int *tour, int first);

void start(int *tour);
void improve(int *tour);
