/* No include shows that these two call each other. */
int ping(int count);
int pong(int count);
