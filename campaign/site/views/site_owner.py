"""The site owner's pages."""
from django.db.models import Q
from django.http import HttpResponse
from django.views.decorators.http import require_POST, require_safe

from campaign.links import absolute_url
from campaign.models.accounts import User
from campaign.models.rows import one
from campaign.pages.forms import cleaned, show_form
from campaign.pages.listing import Listing, search_text
from campaign.pages.rendering import PageRequest, show
from campaign.pages.secret_links import keeps_link_secret, qr_code
from campaign.refusals import Forbidden
from campaign.site.forms.accounts import SignUpForm, save_new_user
from campaign.site.services.site_owner import check_setup_key, reset_path
from campaign.site.views.outside import for_users, get_or_post, go, sign_in_as
from campaign.viewer import path_to


@get_or_post
@keeps_link_secret
def setup(request: PageRequest) -> HttpResponse:
    check_setup_key(request.GET.get("key", ""))
    if request.method != "POST":
        lead = "Make the first account. It owns this site, and everybody else joins by invite."
        title, submit = "Welcome to Daybook", "Create my account"
        return show_form(request, SignUpForm(), title=title, lead=lead, submit=submit)
    form = SignUpForm(request.POST, instance=User(is_site_owner=True))
    cleaned(request, form)
    owner = form.save(commit=False)
    save_new_user(owner)
    sign_in_as(request, owner)
    return go(request, path_to("new-campaign"), f"Welcome, {owner}. Start with a campaign.")


@require_safe
@for_users
def people(request: PageRequest, user: User) -> HttpResponse:
    _require_site_owner(user)
    sought = search_text(request.GET.get("q"))
    users = User.objects.filter(Q(username__contains=sought.lower()) | Q(name__icontains=sought))
    listing = Listing(request, users.order_by("-is_site_owner", "username"))
    return show(request, "accounts/people.html", listing=listing, sought=sought)


@require_POST
@for_users
def allow_campaigns(request: PageRequest, user: User, user_id: int, allowed: bool) -> HttpResponse:
    person = _other_person(user, user_id)
    person.may_create_campaigns = allowed
    person.save(update_fields=["may_create_campaigns"])
    message = f"{person} may {'now' if allowed else 'no longer'} create campaigns."
    query = request.GET.urlencode()
    return go(request, f"{path_to('people')}?{query}".rstrip("?"), message)


@require_safe
@for_users
def reset_link(request: PageRequest, user: User, user_id: int) -> HttpResponse:
    person = _other_person(user, user_id)
    link = absolute_url(request, reset_path(person))
    return show(request, "accounts/reset_link.html", person=person, link=link, qr=qr_code(link))


def _require_site_owner(user: User) -> None:
    if not user.is_site_owner:
        raise Forbidden("site_owner_only", "Only the person who runs this site can do that.")


def _other_person(user: User, user_id: int) -> User:
    # Never the owner: changing their own password in a browser takes the present one.
    _require_site_owner(user)
    return one(User.objects.filter(is_site_owner=False), pk=user_id)
