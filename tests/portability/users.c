/* A program made of three builds of user.c. */
int first_user(void);
int second_user(void);
int third_user(void);

int main(void) { return !(first_user() && second_user() && third_user()); }
